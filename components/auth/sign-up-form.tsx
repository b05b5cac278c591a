"use client";

import type { ReactNode } from "react";
import { callApi, isFailure } from "@/lib/client/api";
import { signInWith } from "@/lib/client/sign-in";
import { loadPage } from "@/lib/client/use-enter-game";
import { NAME_LENGTH, PASSWORD_LENGTH } from "@/lib/protocol/account-limits";
import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/rules";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { NameField } from "./name-field";
import { withReturn } from "./return-path";

export function SignUpForm({ guest, next }: { guest: Identity | null; next: string }): ReactNode {
  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    const answer = await callApi("POST", "/accounts", fields);
    if (isFailure(answer)) return answer.error;
    const failure = await signInWith("password", fields);
    await loadPage(failure ? withReturn("/signin", next) : next);
    return null;
  }

  const lead = guest
    ? `You keep the games you played as ${guest.name}.`
    : "Keep your games and play them on any device. No email needed.";
  return (
    <Panel title="Sign up" lead={lead}>
      <Form submitLabel="Sign up" onSubmit={submit}>
        {(problem) => (
          <>
            <NameField
              hint={`${NAME_LENGTH.min} to ${NAME_LENGTH.max} letters, digits, - or _.`}
              problem={problem}
            />
            <Field
              name="password"
              label="Password"
              type="password"
              autoComplete="new-password"
              hint={`At least ${PASSWORD_LENGTH.min} characters.`}
              problem={problem}
            />
          </>
        )}
      </Form>
      <p className="text-sm text-soft">
        Have an account?{" "}
        <Link className="link" href={withReturn("/signin", next)}>
          Sign in
        </Link>
      </p>
    </Panel>
  );
}
