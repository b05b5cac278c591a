import { useRouter } from "next/navigation";
import type { Failure } from "@/lib/protocol/errors";
import { reconnect } from "./connection";
import { asPlayer } from "./sign-in";

type AsPlayer = <T extends object>(
  ...request: Parameters<typeof asPlayer<T>>
) => Promise<T | Failure>;

/** `asPlayer` for a page that stays open, which it brings up to date with who the visitor now is. */
export function useAsPlayer(): AsPlayer {
  const router = useRouter();
  return async (signedIn, request, name) => {
    const { answer, changedIdentity } = await asPlayer(signedIn, request, name);
    if (changedIdentity) {
      reconnect();
      router.refresh();
    }
    return answer;
  };
}
