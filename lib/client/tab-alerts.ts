const MARK = "● ";
const ALERT_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="12" fill="#cf3a24"/><path d="M12 6v7m0 4.5v.1" stroke="#fff" stroke-width="3.4" stroke-linecap="round"/></svg>',
)}`;

const alerts = new Set<{ readonly news: string }>();
const plain = { title: "", icon: "" };
let headWatcher: MutationObserver | undefined;
let count = 0;
let painted = "";

/** Shows how many notices wait, in the tab's title and on the app's icon. */
export function setTabCount(waiting: number): void {
  count = waiting;
  navigator.setAppBadge?.(waiting).catch(() => {});
  repaint();
}

/** Shows news in the tab's title and icon, the latest on top. Gives the function that lowers it. */
export function raiseTabAlert(news: string): () => void {
  const alert = { news };
  alerts.add(alert);
  repaint();
  return () => {
    alerts.delete(alert);
    repaint();
  };
}

function repaint(): void {
  // Next can write a new page's title and icon after that page has raised its alert.
  headWatcher ??= new MutationObserver(paint);
  if (alerts.size + count === 0) headWatcher.disconnect();
  else headWatcher.observe(document.head, { childList: true, characterData: true, subtree: true });
  paint();
}

function paint(): void {
  const latest = [...alerts].at(-1);
  const text = document.head.querySelector("title")?.firstChild;
  if (text?.nodeValue) {
    if (text.nodeValue !== painted) plain.title = text.nodeValue;
    painted = (count > 0 ? `(${count}) ` : "") + (latest ? MARK + latest.news : plain.title);
    if (text.nodeValue !== painted) text.nodeValue = painted;
  }
  // On a refresh React adds the link again, since it no longer finds the one that was changed.
  for (const icon of document.head.querySelectorAll<HTMLLinkElement>("link[rel=icon]")) {
    if (!icon.href.startsWith("data:")) plain.icon = icon.href;
    icon.href = latest ? ALERT_ICON : plain.icon;
  }
}
