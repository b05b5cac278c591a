import { useMemo, useSyncExternalStore } from "react";
import { readStorage, type Scope, writeStorage } from "./storage";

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

export function readStored(key: string, scope: Scope): string | null {
  return latest.has(key) ? (latest.get(key) ?? null) : readStorage(key, scope);
}

/** State that outlives the page. It is null on the server, and until something is set. */
export function useStored(
  key: string,
  scope: Scope,
): [string | null, (value: string | null) => void] {
  const read = (): string | null => readStored(key, scope);
  function set(value: string | null): void {
    latest.set(key, value);
    writeStorage(key, value, scope);
    for (const listener of listeners) listener();
  }
  return [useSyncExternalStore(subscribe, read, () => null), set];
}

/** As `useStored`, for a value that is kept as JSON. */
export function useStoredJson<T>(key: string, scope: Scope): [T | null, (value: T | null) => void] {
  const [text, setText] = useStored(key, scope);
  const value = useMemo(() => parseOrNull<T>(text), [text]);
  return [value, (next) => setText(next === null ? null : JSON.stringify(next))];
}

function parseOrNull<T>(text: string | null): T | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
