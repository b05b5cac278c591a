import type { Problem } from "@/lib/protocol/errors";
import { answerTo, api } from "./api";
import { subscribe } from "./push-subscription";
import { readStorage, writeStorage } from "./storage";

export type PushObstacle = "insecure" | "homeScreen" | "unsupported" | "denied" | "failed";

const TOLD_KEY = "push-subscribed-as";

/** The worker downloads the whole site, which would slow the page that is still starting. */
const INSTALL_AFTER_MS = 2_000;

/** A new address makes the worker fetch its pages again, in the new language. */
function registerWorker(language: string): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker?.register(`/service-worker.js?language=${language}`);
}

/** Development has no build to keep, and plain HTTP no service workers. */
export function installServiceWorker(language: string): (() => void) | undefined {
  if (process.env.NODE_ENV !== "production") return;
  // The site works without it.
  const timer = setTimeout(() => registerWorker(language)?.catch(() => {}), INSTALL_AFTER_MS);
  return () => clearTimeout(timer);
}

/** `serviceWorker.ready` would wait for ever for a worker that fails to install. */
async function whenActive(registration: ServiceWorkerRegistration): Promise<void> {
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("The service worker failed to install.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  return (await (await registration())?.pushManager?.getSubscription().catch(() => null)) ?? null;
}

/** Clears the device's tray of games that no longer wait. A push's tag is its game's id. */
export async function keepOnlyPushesFor(gameIds: readonly string[]): Promise<void> {
  const shown = await (await registration())?.getNotifications?.().catch(() => []);
  for (const push of shown ?? []) if (!gameIds.includes(push.tag)) push.close();
}

/** Call from a press, since browsers ask for permission only then. Null means that it is on. */
export async function startPush(): Promise<PushObstacle | Problem | null> {
  if (!window.isSecureContext) return "insecure";
  // Only Safari on iOS has `standalone`.
  if (!("PushManager" in window))
    return Reflect.get(navigator, "standalone") === false ? "homeScreen" : "unsupported";
  if ((await Notification.requestPermission()) !== "granted") return "denied";
  try {
    const registered = await registerWorker(document.documentElement.lang);
    await whenActive(registered);
    const problem = await subscribe(registered.pushManager);
    if (problem) await (await currentSubscription())?.unsubscribe();
    return problem;
  } catch {
    return "failed";
  }
}

export async function stopPush(): Promise<void> {
  const subscription = await currentSubscription();
  writeStorage(TOLD_KEY, null, "tab");
  if (!subscription) return;
  // If the server does not hear this, the push service tells it at the next push.
  await subscription.unsubscribe().catch(() => {});
  await answerTo(api.me.push.$delete({ json: { endpoint: subscription.endpoint } }));
}

/** A subscription ends with its sign-in, which signing up or in replaces. So each tab renews it once. */
export async function renewPush(handle: string): Promise<void> {
  if (readStorage(TOLD_KEY, "tab") === handle || !(await currentSubscription())) return;
  const pushManager = (await registration())?.pushManager;
  const problem = pushManager && (await subscribe(pushManager).catch(() => "failed"));
  if (problem === null) writeStorage(TOLD_KEY, handle, "tab");
}
