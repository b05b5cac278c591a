import { isFailure, type Problem } from "@/lib/protocol/errors";
import { answerTo, api, submitTo } from "./api";

/**
 * Subscribes under the site's present key and tells the server, from a page or from the worker.
 * It gives the server's problem, and throws if the browser's push service fails.
 */
export async function subscribe(pushManager: PushManager): Promise<Problem | null> {
  const answer = await answerTo(api.push.key.$get());
  if (isFailure(answer)) return answer.error;
  // A site that was set up anew has another key, and a browser holds one subscription at a time.
  const earlier = await pushManager.getSubscription();
  if (earlier && keyOf(earlier) !== answer.key) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: answer.key,
  });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const json = { endpoint: subscription.endpoint, keys: { p256dh, auth } };
  return submitTo(api.me.push.$post({ json }), () => {});
}

/** In base64url, as the server gives it. */
function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
