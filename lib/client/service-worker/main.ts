import { subscribe } from "@/lib/client/push-subscription";
import type { PushMessage } from "@/lib/protocol/notice";
import type { Build } from "@/lib/server/features/offline/protocol";
import { AS_NOBODY } from "@/lib/server/features/offline/protocol";
import { openPush, showPush } from "./pushes";
import type { WorkerScope } from "./scope";

declare const self: WorkerScope;
declare const BUILD: Build;

const [LOCAL_PAGE, OFFLINE_PAGE] = ["/local", "/offline"];
const PATIENCE_MS = 4_000;

/** The only time that anything is kept. The pages are fetched as nobody, so they hold nothing of a player's. */
async function install(): Promise<void> {
  const language = new URL(self.location.href).searchParams.get("language");
  const headers = { [AS_NOBODY]: "yes", ...(language && { "Accept-Language": language }) };
  const cache = await caches.open(BUILD.id);
  await cache.addAll([...BUILD.files, "/icon.svg"]);
  for (const path of [LOCAL_PAGE, OFFLINE_PAGE]) {
    const response = await fetch(path, { redirect: "manual", headers });
    // The next visit installs anew.
    if (response.status >= 500) throw new Error(`${path} answered ${response.status}.`);
    // A proxy or a site for members may refuse these pages, and push must work all the same.
    if (response.ok) await cache.put(path, response);
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name !== BUILD.id) await caches.delete(name);
  await self.clients.claim();
}

async function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: BUILD.id, ignoreVary: true });
}

/** A proxy answers 502 or above for a site that is down. A starting site's own 503 reloads itself. */
function isUnreachable({ type, status, headers }: Response): boolean {
  return type === "error" || (status >= 502 && !headers.has("Refresh"));
}

/** The network always comes first, so nobody is held on an old version. */
async function page(request: Request, path: string): Promise<Response> {
  const fetched = fetch(request);
  const local = path === LOCAL_PAGE && (await kept(path));
  if (!local) {
    const response = await fetched.catch(() => Response.error());
    return (isUnreachable(response) && (await kept(OFFLINE_PAGE))) || response;
  }
  // A game on this device needs no server, so it does not wait for a stalled or broken one.
  return Promise.race([
    fetched.then(
      (response) => (response.status < 500 ? response : local),
      () => local,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, local)),
  ]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("push", (event) =>
  event.waitUntil(showPush(self, event.data.json() as PushMessage)),
);
// The server forgets the old address when its service answers that it is gone.
self.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(subscribe(self.registration.pushManager)),
);
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(openPush(self, event.notification)),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.location.origin || pathname.startsWith("/api/"))
    return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  // A built file's name changes with its content.
  else if (BUILD.files.includes(pathname) || pathname === "/icon.svg") {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});
