"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { ProblemText } from "@/components/ui/problem-text";
import { submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { Problem } from "@/lib/protocol/errors";

type Sent = Promise<{ json(): Promise<object> }>;

interface ButtonProps extends ButtonLook {
  readonly label: string;
  readonly spokenLabel?: string;
  /** For something whose effect the page does not show. */
  readonly doneLabel?: string;
  readonly wasDone?: boolean;
  readonly send: () => Sent;
}

/** Does one thing at a press, and draws the page again. */
export function SendButton({
  label,
  spokenLabel,
  doneLabel,
  wasDone = false,
  send,
  ...look
}: ButtonProps): ReactNode {
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const [hasWorked, setWorked] = useState(false);
  const isDone = (hasWorked || wasDone) && doneLabel !== undefined;
  return (
    <>
      <Button
        size="small"
        aria-label={isDone ? undefined : spokenLabel}
        disabled={busy || isDone}
        onClick={async () => setWorked(await run(() => submitTo(send(), () => router.refresh())))}
        {...look}
      >
        {isDone ? doneLabel : label}
      </Button>
      <ProblemText problem={problem} className="w-full" />
    </>
  );
}

interface DialogProps {
  readonly label: string;
  readonly title: string;
  readonly isGrave?: boolean;
  readonly send: (fields: Record<string, string>) => Sent;
  /** Where to go afterwards, if this page is then gone. */
  readonly leavesFor?: string;
  readonly children: (problem: Problem | null) => ReactNode;
}

/** The same, for what needs a few words first. */
export function SendDialog({
  label,
  title,
  isGrave,
  send,
  leavesFor,
  children,
}: DialogProps): ReactNode {
  const router = useRouter();
  return (
    <DialogButton size="small" label={label} title={title} className={isGrave ? "text-danger" : ""}>
      {(close) => (
        <Form
          submitLabel={label}
          tone={isGrave ? "danger" : "primary"}
          onSubmit={(fields) =>
            submitTo(send(fields), () => {
              close();
              if (leavesFor) router.replace(leavesFor);
              else router.refresh();
            })
          }
        >
          {children}
        </Form>
      )}
    </DialogButton>
  );
}
