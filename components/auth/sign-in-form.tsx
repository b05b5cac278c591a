"use client";

import type { ReactNode } from "react";
import { signInWith } from "@/lib/client/sign-in";
import { loadPage } from "@/lib/client/use-enter-game";
import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/rules";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { NameField } from "./name-field";
import { withReturn } from "./return-path";

export function SignInForm({ guest, next }: { guest: Identity | null; next: string }): ReactNode {
  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    const failure = await signInWith("password", fields);
    if (failure) return { ...failure.error, field: "password" };
    await loadPage(next);
    return null;
  }

  return (
    <Panel title="Sign in" lead={guest && `The games of ${guest.name} stay with that guest.`}>
      <Form submitLabel="Sign in" onSubmit={submit}>
        {(problem) => (
          <>
            <NameField />
            <Field
              name="password"
              label="Password"
              type="password"
              autoComplete="current-password"
              problem={problem}
            />
          </>
        )}
      </Form>
      <p className="text-sm text-soft">
        New here?{" "}
        <Link className="link" href={withReturn("/signup", next)}>
          Sign up
        </Link>
      </p>
    </Panel>
  );
}
