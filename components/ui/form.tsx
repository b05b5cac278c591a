"use client";

import { type ReactNode, useState } from "react";
import { useAction } from "@/lib/client/use-action";
import type { Problem } from "@/lib/protocol/errors";
import { Button } from "./button";
import type { ButtonLook } from "./button-style";
import { ProblemText } from "./problem-text";

interface Props {
  readonly submitLabel: string;
  readonly tone?: ButtonLook["tone"];
  /** Said when it has worked, for a form that stays on the page. */
  readonly success?: string;
  readonly onSubmit: (fields: Record<string, string>) => Promise<Problem | null>;
  /** The fields, given the last problem so that one of them can show it. */
  readonly children: (problem: Problem | null) => ReactNode;
}

export function Form({
  submitLabel,
  tone = "primary",
  success,
  onSubmit,
  children,
}: Props): ReactNode {
  const { busy, problem, run } = useAction();
  const [succeeded, setSucceeded] = useState(false);
  const [fieldNames, setFieldNames] = useState<readonly string[]>([]);
  return (
    <form
      // Should scripts fail, a password must still not end up in the address.
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const entries = [...new FormData(event.currentTarget)];
        const fields = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
        const form = event.currentTarget;
        setSucceeded(false);
        setFieldNames(Object.keys(fields));
        void run(() => onSubmit(fields)).then((ok) => {
          setSucceeded(ok);
          if (ok && success) form.reset();
        });
      }}
    >
      {children(problem)}
      <ProblemText problem={fieldNames.includes(problem?.field ?? "") ? null : problem} />
      <Button type="submit" tone={tone} disabled={busy}>
        {submitLabel}
      </Button>
      <p role="status" className="text-sm font-medium empty:absolute">
        {succeeded && success}
      </p>
    </form>
  );
}
