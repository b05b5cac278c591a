"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { isolated } from "@/lib/protocol/visible-text";

/** Stands in for every page but those that a banned player still needs. */
export function BanGate({
  reason,
  canSignOut,
  children,
}: {
  reason: string;
  canSignOut: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useTranslator();
  if (/^\/(about|card|settings|signin)$/.test(usePathname())) return children;
  return (
    <Panel
      title={t("shell.banned")}
      lead={
        <span role="alert" className="wrap-anywhere">
          {t("shell.banReason", { reason: isolated(reason) })}
        </span>
      }
    >
      <ButtonLink href="/about">{t("shell.banContact")}</ButtonLink>
      <ButtonLink href="/settings">{t("shell.banData")}</ButtonLink>
      {canSignOut && (
        <Button onClick={async () => (await import("@/lib/client/sign-out")).signOut()}>
          {t("shell.signOut")}
        </Button>
      )}
    </Panel>
  );
}
