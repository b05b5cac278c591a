import { useSyncExternalStore } from "react";
import { recall, remember, type Scope } from "./storage";

const listeners = new Set<() => void>();
/** What was set on this page, which must hold even where storage is forbidden. */
const latest = new Map<string, string | null>();

function subscribe(listener: () => void): () => void {
  // Another tab has set something, which is then newer than what this one holds.
  const hearOtherTab = ({ key }: StorageEvent): void => {
    latest.delete(key ?? "");
    listener();
  };
  listeners.add(listener);
  window.addEventListener("storage", hearOtherTab);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", hearOtherTab);
  };
}

export function readRemembered(key: string, scope: Scope): string | null {
  return latest.has(key) ? (latest.get(key) ?? null) : recall(key, scope);
}

/** State that outlives the page. It is null on the server, and until something is set. */
export function useRemembered(
  key: string,
  scope: Scope,
): [string | null, (value: string | null) => void] {
  const read = (): string | null => readRemembered(key, scope);
  function set(value: string | null): void {
    latest.set(key, value);
    remember(key, value, scope);
    for (const listener of listeners) listener();
  }
  return [useSyncExternalStore(subscribe, read, () => null), set];
}
