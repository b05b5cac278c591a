import { createContext, useContext } from "react";
import type { Identity } from "@/lib/protocol/players";
import type { Safety } from "@/lib/protocol/site";
import type { MessagePlace } from "@/lib/server/features/moderation/schemas";

/** Whom and what a player may want to block or report. */
export interface Concern {
  readonly players: readonly Identity[];
  readonly gameId?: string;
  readonly message?: MessagePlace & { readonly text: string };
}

interface SafetyTools extends Safety {
  raise(concern: Concern): void;
}

export const SafetyContext = createContext<SafetyTools>({
  signedIn: false,
  blocked: [],
  chat: "on",
  raise() {},
});

export function useSafety(): SafetyTools {
  return useContext(SafetyContext);
}
