import type { Router } from "./http/route";
import type { SiteSocket } from "./sockets/messages";

/** What a feature hands to the transport. Whatever else it has is for pages to call. */
export type Feature = object & {
  /** Mounted under /api/v1. */
  readonly routes?: Router;
  /** Mounted at the site's root, and left out of the OpenAPI document. */
  readonly rootRoutes?: Router;
  /** Called for each socket that connects. */
  serveSocket?(socket: SiteSocket): void;
  stop?(): Promise<void>;
};
