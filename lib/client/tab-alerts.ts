const MARK = "● ";
const ALERT_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="12" fill="#cf3a24"/><path d="M12 6v7m0 4.5v.1" stroke="#fff" stroke-width="3.4" stroke-linecap="round"/></svg>',
)}`;

const alerts = new Set<{ readonly news: string }>();
const plain = { title: "", icon: "" };
let headWatcher: MutationObserver | undefined;

/** Shows news in the tab's title and icon, the latest on top. Gives the function that lowers it. */
export function raiseTabAlert(news: string): () => void {
  const alert = { news };
  alerts.add(alert);
  // Next can write a new page's title and icon after that page has raised its alert.
  headWatcher ??= new MutationObserver(paint);
  headWatcher.observe(document.head, { childList: true, characterData: true, subtree: true });
  paint();
  return () => {
    alerts.delete(alert);
    if (alerts.size === 0) headWatcher?.disconnect();
    paint();
  };
}

function paint(): void {
  const latest = [...alerts].at(-1);
  const text = document.head.querySelector("title")?.firstChild;
  if (text?.nodeValue) {
    if (!text.nodeValue.startsWith(MARK)) plain.title = text.nodeValue;
    const title = latest ? MARK + latest.news : plain.title;
    if (text.nodeValue !== title) text.nodeValue = title;
  }
  const icon = document.head.querySelector<HTMLLinkElement>("link[rel=icon]");
  if (icon) {
    if (!icon.href.startsWith("data:")) plain.icon = icon.href;
    icon.href = latest ? ALERT_ICON : plain.icon;
  }
}
