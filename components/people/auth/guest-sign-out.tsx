"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { signOutAndForget } from "@/lib/client/sign-out";
import type { GuestGames } from "@/lib/server/features/accounts/protocol";
import { playerName } from "@/lib/words/names";
/** A guest cannot sign in again, so they are told what they would lose. */
export function GuestSignOut({ guest }: { guest: GuestGames }): ReactNode {
  const t = useTranslator();

  return (
    <Panel
      title={t("shell.signOut")}
      lead={t("auth.guestLoses", {
        name: playerName(t, { kind: "guest", name: guest.name, handle: "" }),
        games: guest.games,
      })}
    >
      <ButtonLink href="/signup" tone="primary">
        {t("common.keepYourGames")}
      </ButtonLink>
      <Form
        submitLabel={t("auth.signOutAnyway")}
        tone="danger"
        onSubmit={() => signOutAndForget("/")}
      >
        {() => null}
      </Form>
    </Panel>
  );
}
