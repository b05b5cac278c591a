import type { PushMessage } from "@/lib/protocol/notice";
import type { WorkerScope } from "./scope";

export async function showPush(
  scope: WorkerScope,
  { title, body, path, tag, count }: PushMessage,
): Promise<void> {
  // Without `renotify`, a turn would silently replace the last one's notification.
  const options = { body, tag, renotify: true, icon: "/app-icon/192", data: path };
  await scope.registration.showNotification(title, options);
  await scope.navigator.setAppBadge?.(count).catch(() => {});
}

/** Goes to the tab that has the game, if one does. */
export async function openPush(
  { clients, location }: WorkerScope,
  notification: Notification,
): Promise<void> {
  notification.close();
  const { href } = new URL(notification.data, location.origin);
  const open = (await clients.matchAll()).find((client) => client.url === href);
  await (open ? open.focus() : clients.openWindow(href));
}
