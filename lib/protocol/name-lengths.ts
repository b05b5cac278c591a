// Apart from the schemas, so that forms can state the limits without loading zod.
export const NAME_LENGTH = { min: 2, max: 20 } as const;
export const GUEST_NAME_LENGTH = { min: 1, max: 24 } as const;
