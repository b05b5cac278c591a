import { useSyncExternalStore } from "react";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { packRules } from "@/lib/protocol/packed-rules";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function savePreference(name: keyof typeof PREFERENCE_COOKIES, value: string): void {
  const pair = `${PREFERENCE_COOKIES[name]}=${encodeURIComponent(value)}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `${pair}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** Back shows the lobby as the server first drew it, which is before any change made since. */
let latestOptions: LobbyOptions | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export type ChangeOptions = (changes: Partial<LobbyOptions>) => void;

export function useLobbyOptions(drawnWith: LobbyOptions): [LobbyOptions, ChangeOptions] {
  const options = useSyncExternalStore(
    subscribe,
    () => latestOptions ?? drawnWith,
    () => drawnWith,
  );

  function change(changes: Partial<LobbyOptions>): void {
    latestOptions = { ...options, ...changes };
    savePreference(
      "options",
      JSON.stringify({ ...latestOptions, customRules: packRules(latestOptions.customRules) }),
    );
    for (const listener of listeners) listener();
  }

  return [options, change];
}
