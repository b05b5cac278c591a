"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { signInWith } from "@/lib/client/sign-in";
import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import { isolated } from "@/lib/protocol/visible-text";
import type { GuestGames } from "@/lib/server/features/accounts/protocol";
import { displayName } from "@/lib/words/names";
import { BringGames } from "./bring-games";

interface Props {
  readonly me: Identity | null;
  readonly guest: GuestGames | null;
  readonly next: string;
  /** The handle of the guest whom the link says it is for. Their name is theirs to keep. */
  readonly linked: string | undefined;
}

/** It takes a press, so that neither a link preview nor a stray click changes who is signed in. */
export function ContinueHere({ me, guest, next, linked }: Props): ReactNode {
  const t = useTranslator();
  async function submit(): Promise<Problem | null> {
    const failure = await signInWith("link", { secret: location.hash.slice(1) });
    // Replacing the page keeps the secret out of Back.
    if (!failure) location.replace(next);
    return failure?.error ?? null;
  }

  return (
    <Panel title={t("auth.continueTitle")} lead={t("auth.continueLead")}>
      <Form submitLabel={t("auth.continueHere")} onSubmit={submit}>
        {() =>
          me &&
          me.handle !== linked && (
            <>
              <p className="text-sm text-soft">
                {t.rich("auth.willSwitch", {
                  name: displayName(t, me),
                  b: (name) => <bdi className="font-bold">{name}</bdi>,
                })}
              </p>
              <BringGames guest={guest} into={linked} intoName={linked && isolated(linked)} />
            </>
          )
        }
      </Form>
    </Panel>
  );
}
