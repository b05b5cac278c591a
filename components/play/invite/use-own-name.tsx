"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import type { WhoEnters } from "@/lib/client/use-enter";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { PlayingAs } from "@/lib/protocol/site";
import { displayName, storedName } from "@/lib/words/names";

export interface OwnName extends WhoEnters {
  /** Null for an account, whose name is fixed. */
  readonly field: ReactNode;
  readonly label: string;
}

/** A guest's name, filled in already, which is taken along with the next way into a game. */
export function useOwnName(
  { me, name }: PlayingAs,
  onEnter?: () => void,
  onBlur?: () => void,
): OwnName {
  const t = useTranslator();
  const [typed, setTyped] = useState<string | null>(null);
  const hydrated = useHydrated();
  const label = t("ownName.label");
  const wanted = storedName(t, typed?.trim() || name);
  const field = (!me || me.kind === "guest") && (
    <label className="flex min-w-0 flex-wrap items-center gap-x-2.5 text-sm font-semibold">
      {label}
      <input
        value={typed ?? displayName(t, { kind: "guest", name, handle: "" })}
        disabled={!hydrated}
        autoComplete="nickname"
        dir="auto"
        className="input h-10! w-44 max-w-full grow font-normal"
        onFocus={({ currentTarget }) => typed === null && currentTarget.select()}
        onBlur={onBlur}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, nativeEvent }) =>
          key === "Enter" && !nativeEvent.isComposing && onEnter?.()
        }
      />
    </label>
  );
  return {
    field,
    label,
    signedIn: me !== null,
    newName: wanted === me?.name || !field ? undefined : wanted,
  };
}
