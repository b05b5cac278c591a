import type { PushMessage } from "@/lib/protocol/notice";
import type { Build } from "@/lib/server/features/offline/protocol";
import { openPush, showPush } from "./pushes";
import type { WorkerScope } from "./scope";

declare const self: WorkerScope;
declare const BUILD: Build;

const [LOCAL_PAGE, OFFLINE_PAGE] = ["/local", "/offline"];
const PATIENCE_MS = 4_000;

/** The only time that anything is kept. The pages are fetched as nobody, so they hold nothing of a player's. */
async function install(): Promise<void> {
  const language = new URL(self.location.href).searchParams.get("language");
  const headers = language ? { "Accept-Language": language } : undefined;
  const pages = [LOCAL_PAGE, OFFLINE_PAGE].map(
    (path) => new Request(path, { credentials: "omit", headers }),
  );
  await (await caches.open(BUILD.id)).addAll([...BUILD.files, "/icon.svg", ...pages]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name !== BUILD.id) await caches.delete(name);
  await self.clients.claim();
}

async function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: BUILD.id, ignoreVary: true });
}

/** The network always comes first, so nobody is held on an old version. */
async function page(request: Request, path: string): Promise<Response> {
  const fetched = fetch(request);
  const local = path === LOCAL_PAGE && (await kept(path));
  if (!local) return fetched.catch(async () => (await kept(OFFLINE_PAGE)) ?? Response.error());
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
