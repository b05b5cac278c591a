"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { ProblemText } from "@/components/ui/problem-text";
import { loadPage } from "@/lib/client/load-page";
import { signInWith } from "@/lib/client/sign-in";
import type { Problem } from "@/lib/protocol/errors";
import type { GuestGames, OutsideProvider } from "@/lib/server/features/accounts/protocol";
import { BringGames } from "./bring-games";
import { NameField } from "./name-field";
import { OutsideButtons } from "./outside-buttons";
import { PasswordField } from "./password-field";
import { withReturn } from "./return-path";

interface Props {
  readonly guest: GuestGames | null;
  readonly next: string;
  readonly providers: readonly OutsideProvider[];
  /** Whether an outside provider has sent the visitor back without signing them in. */
  readonly failed: boolean;
  readonly membersOnly: boolean;
}

export function SignInForm({ guest, next, providers, failed, membersOnly }: Props): ReactNode {
  const t = useTranslator();
  const [name, setName] = useState("");

  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    const failure = await signInWith("password", fields);
    if (failure) return { ...failure.error, field: "password" };
    await loadPage(next);
    return null;
  }

  return (
    <Panel title={t("common.signIn")} lead={membersOnly && t("error.members_only")}>
      <ProblemText problem={failed ? t("auth.outsideFailed") : null} />

      <Form submitLabel={t("common.signIn")} onSubmit={submit}>
        {(problem) => (
          <>
            <NameField onChange={(event) => setName(event.target.value)} />
            <PasswordField problem={problem} />
            <BringGames guest={guest} into={name} />
          </>
        )}
      </Form>
      <OutsideButtons providers={providers} next={next} />
      <ButtonLink href="/card">{t("shell.card")}</ButtonLink>
      <p className="flex flex-wrap justify-between gap-2 text-sm text-soft">
        <Link className="link" href={withReturn("/signup", next)}>
          {t("common.signUp")}
        </Link>
        <Link className="link" href={withReturn("/recover", next)}>
          {t("auth.forgot")}
        </Link>
      </p>
    </Panel>
  );
}
