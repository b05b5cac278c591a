/** Loads a page afresh. It settles only if the visitor comes back to this one. */
export function loadPage(address: string, history: "push" | "replace" = "replace"): Promise<void> {
  if (history === "push") location.assign(address);
  else location.replace(address);
  return new Promise((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
  });
}
