/** Written at the top of the service worker. A new build thus changes it, and browsers install it anew. */
export interface Build {
  readonly id: string;
  readonly files: readonly string[];
}

/** A request with this header is given a page as a visitor would see it. */
export const AS_NOBODY = "x-as-nobody";
