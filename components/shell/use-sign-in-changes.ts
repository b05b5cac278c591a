import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { onSignInEnded } from "@/lib/client/connection";
import { onIdentityChange } from "@/lib/client/sign-in";

/** Draws the page again when another tab signs in or out, or when the server ends this sign-in. */
export function useSignInChanges(watchesForItsEnd: boolean): void {
  const router = useRouter();
  useEffect(() => onIdentityChange(() => location.reload()), []);
  useEffect(
    () => (watchesForItsEnd ? onSignInEnded(() => router.refresh()) : undefined),
    [watchesForItsEnd, router],
  );
}
