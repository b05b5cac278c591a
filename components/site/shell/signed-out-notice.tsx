"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { TopNotice } from "@/components/ui/top-notice";
import { useSignInChanges } from "./use-sign-in-changes";

/** Keeps the page up to date with who is signed in, and says so when the server has ended that. */
export function SignedOutNotice({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useTranslator();
  const path = usePathname();
  const [hasEnded, setHasEnded] = useState(false);
  // The account forms end a guest's sign-in themselves, and must stay until they are done.
  const isAccountForm = /^\/(signin|signup|recover|continue|card|signout)/.test(path);
  useSignInChanges(signedIn && !isAccountForm, () => setHasEnded(true));

  // A banned player is still signed in, and is told by the page.
  if (!hasEnded || signedIn || isAccountForm) return null;
  return (
    <TopNotice
      label={t("shell.signedOut")}
      urgent
      dismissLabel={t("common.close")}
      onDismiss={() => setHasEnded(false)}
    >
      <p role="alert" className="flex-[1_1_6rem] leading-tight">
        {t("shell.signedOut")}
      </p>
    </TopNotice>
  );
}
