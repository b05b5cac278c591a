import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent } from "react";
import { onSignInEnded } from "@/lib/client/connection";
import { onIdentityChange } from "@/lib/client/sign-in";

/** Draws the page again when another tab signs in or out, or when the server ends this sign-in. */
export function useSignInChanges(watchesForItsEnd: boolean, onEnded: () => void): void {
  const router = useRouter();
  const hearEnd = useEffectEvent(() => {
    onEnded();
    router.refresh();
  });
  useEffect(() => onIdentityChange(() => location.reload()), []);
  useEffect(() => (watchesForItsEnd ? onSignInEnded(hearEnd) : undefined), [watchesForItsEnd]);
}
