/** Written at the top of the service worker. A new build thus changes it, and browsers install it anew. */
export interface Build {
  readonly id: string;
  readonly files: readonly string[];
}
