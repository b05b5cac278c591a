"use client";

import type { ReactNode } from "react";
import { submitTo } from "@/lib/client/api";
import { signOut } from "@/lib/client/sign-in";
import { PasswordField } from "../auth/password-field";
import { Section } from "../ui/article";
import { buttonClass } from "../ui/button-style";
import { DialogButton } from "../ui/dialog-button";
import { Form } from "../ui/form";

export function DataSettings({ hasPassword }: { hasPassword: boolean }): ReactNode {
  return (
    <Section title="Your data">
      <a href="/api/v1/me/export" download="battleship-data.json" className={buttonClass({})}>
        Download my data
      </a>
      <DialogButton label="Delete my account" title="Delete your account?" className="text-danger">
        <p className="text-soft">
          Your name, ratings, messages and bots are erased for good, and running games are resigned.
          Opponents keep their games, as played against Anonymous.
        </p>
        <Form
          submitLabel="Delete for good"
          tone="danger"
          onSubmit={(fields) => submitTo("DELETE", "/me", fields, signOut)}
        >
          {(problem) => hasPassword && <PasswordField problem={problem} />}
        </Form>
      </DialogButton>
    </Section>
  );
}
