"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { linkTo } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { savePreference } from "@/lib/client/preferences";
import type { Problem } from "@/lib/protocol/errors";
import { NAME_LENGTH } from "@/lib/protocol/name-lengths";
import { isolated } from "@/lib/protocol/visible-text";
import type { OutsideProvider } from "@/lib/server/features/accounts/protocol";
import { ReachQuestion } from "../settings/reach-choice";
import { NameField } from "./name-field";
import { OutsideButtons } from "./outside-buttons";
import { NewPasswordField } from "./password-field";
import { RecoveryCodePanel } from "./recovery-code";
import { withReturn } from "./return-path";
import { useNewPassword } from "./use-new-password";

interface Props {
  readonly guestName: string | undefined;
  readonly hasAccount: boolean;
  readonly next: string;
  readonly providers: readonly OutsideProvider[];
  /** Null on a site that needs none. */
  readonly invitation: { readonly code: string; readonly isUsable: boolean } | null;
}

export function SignUpForm({
  guestName,
  hasAccount,
  next,
  providers,
  invitation,
}: Props): ReactNode {
  const t = useTranslator();
  // Not a redirect on the server: the page is drawn again while it shows the recovery code.
  const [hadAccount] = useState(hasAccount);
  const [wasGuest] = useState(guestName !== undefined);
  const router = useRouter();
  useEffect(() => {
    if (hadAccount) router.replace(next);
    else savePreference("bringGames", "yes");
  }, [hadAccount, router, next]);
  const { done, submit } = useNewPassword("sign_up", next);
  if (hadAccount) return null;
  if (done)
    return (
      <RecoveryCodePanel {...done}>
        {wasGuest && <ReachQuestion className="border-t border-line pt-4" />}
      </RecoveryCodePanel>
    );
  const lead = guestName
    ? t("auth.keepsGames", { name: isolated(guestName) })
    : t("auth.signUpLead");
  return (
    <Panel title={t("common.signUp")} lead={lead}>
      <Form submitLabel={t("common.signUp")} onSubmit={submit}>
        {(problem) => (
          <>
            {invitation && <InvitationField {...invitation} problem={problem} />}
            <NameField hint={t("auth.nameHint", NAME_LENGTH)} problem={problem} />
            <NewPasswordField name="password" label={t("password.label")} problem={problem} />
          </>
        )}
      </Form>
      <OutsideButtons providers={providers} next={next} />
      <p className="text-sm text-soft">
        {t.rich("auth.haveAccount", { link: linkTo(withReturn("/signin", next)) })}
      </p>
    </Panel>
  );
}

/** The code goes in a cookie too, which a sign-in at an outside provider reads. */
function InvitationField({
  code,
  isUsable,
  problem,
}: NonNullable<Props["invitation"]> & { problem: Problem | null }): ReactNode {
  const t = useTranslator();
  const [typed, setTyped] = useState(code);
  useEffect(() => savePreference("invitation", typed), [typed]);
  const hint = code && !isUsable ? t("error.bad_invitation") : t("auth.invitationHint");
  return (
    <Field
      name="invitation"
      label={t("auth.invitation")}
      hint={isUsable ? undefined : hint}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      autoComplete="off"
      autoCapitalize="none"
      dir="ltr"
      problem={problem}
    />
  );
}
