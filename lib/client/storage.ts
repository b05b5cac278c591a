// Browsers can forbid storage, and what it holds is only ever a convenience.

export type Scope = "browser" | "tab";

function storageFor(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

export function readStorage(key: string, scope: Scope = "browser"): string | null {
  try {
    return storageFor(scope).getItem(key);
  } catch {
    return null;
  }
}

/** Null forgets the key. */
export function writeStorage(key: string, value: string | null, scope: Scope = "browser"): void {
  try {
    if (value === null) storageFor(scope).removeItem(key);
    else storageFor(scope).setItem(key, value);
  } catch {
    // The page works without it.
  }
}

export function clearStorage(scope: Scope): void {
  try {
    storageFor(scope).clear();
  } catch {
    // Then nothing was kept.
  }
}
