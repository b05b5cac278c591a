// TypeScript cannot load a worker's types beside a page's, so these are the few that are used.

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
  push: Extendable & { readonly data: { json(): unknown } };
  pushsubscriptionchange: Extendable;
  notificationclick: Extendable & { readonly notification: Notification };
}

export interface WorkerScope {
  readonly location: Location;
  readonly navigator: Partial<Pick<Navigator, "setAppBadge">>;
  readonly registration: Pick<ServiceWorkerRegistration, "showNotification" | "pushManager">;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<readonly { readonly url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ): void;
}
