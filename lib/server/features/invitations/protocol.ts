export const INVITATION_DAYS = 14;
export const INVITATION_USES = { min: 1, max: 200 } as const;
export const LONGEST_NOTE = 60;

export function invitationPath(code: string): string {
  return `/signup/${code}`;
}
