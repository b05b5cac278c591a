"use client";

import type { ReactNode } from "react";
import { NAME_LENGTH } from "@/lib/protocol/account-limits";
import type { OutsideProvider } from "@/lib/protocol/site";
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
  readonly next: string;
  readonly providers: readonly OutsideProvider[];
}

export function SignUpForm({ guestName, next, providers }: Props): ReactNode {
  const { done, submit } = useNewPassword("/accounts", next);
  if (done) return <RecoveryCodePanel {...done} />;
  const lead = guestName
    ? `You keep the games you played as ${guestName}.`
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
      <OutsideButtons providers={providers} next={next} bringGames />
      <p className="text-sm text-soft">
        Have an account?{" "}
        <Link className="link" href={withReturn("/signin", next)}>
          Sign in
        </Link>
      </p>
    </Panel>
  );
}
