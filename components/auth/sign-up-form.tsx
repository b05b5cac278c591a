"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { savePreference } from "@/lib/client/preferences";
import { NAME_LENGTH } from "@/lib/protocol/account-limits";
import type { OutsideProvider } from "@/lib/protocol/site";
import { isolated } from "@/lib/protocol/visible-text";
import { Form } from "../ui/form";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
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
}

export function SignUpForm({ guestName, hasAccount, next, providers }: Props): ReactNode {
  // Not a redirect on the server: the page is drawn again while it shows the recovery code.
  const [hadAccount] = useState(hasAccount);
  const router = useRouter();
  useEffect(() => {
    if (hadAccount) router.replace(next);
    else savePreference("bringGames", "yes");
  }, [hadAccount, router, next]);
  const { done, submit } = useNewPassword("/accounts", next);
  if (hadAccount) return null;
  if (done) return <RecoveryCodePanel {...done} />;
  const lead = guestName
    ? `You keep the games you played as ${isolated(guestName)}.`
    : "Keep your games, earn a rating, and play on any device. No email needed.";
  return (
    <Panel title="Sign up" lead={lead}>
      <Form submitLabel="Sign up" onSubmit={submit}>
        {(problem) => (
          <>
            <NameField
              hint={`${NAME_LENGTH.min} to ${NAME_LENGTH.max} letters, digits, - or _.`}
              problem={problem}
            />
            <NewPasswordField name="password" label="Password" problem={problem} />
          </>
        )}
      </Form>
      <OutsideButtons providers={providers} next={next} />
      <p className="text-sm text-soft">
        Have an account?{" "}
        <Link className="link" href={withReturn("/signin", next)}>
          Sign in
        </Link>
      </p>
    </Panel>
  );
}
