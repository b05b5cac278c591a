import { createContext, useContext } from "react";
import type { Failure } from "@/lib/protocol/errors";
import type { Safety } from "@/lib/protocol/site";

interface SafetyTools extends Omit<Safety, "signedIn"> {
  /** Makes a request, first making a visitor a guest. */
  asPlayer(request: () => Promise<object | Failure>): Promise<object | Failure>;
}

export const SafetyContext = createContext<SafetyTools>({
  blocked: [],
  chat: "on",
  asPlayer: (request) => request(),
});

export function useSafety(): SafetyTools {
  return useContext(SafetyContext);
}
