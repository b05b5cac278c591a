import { type ComponentProps, type ReactNode, useId } from "react";
import { useTranslator } from "#use-translator";
import type { Problem } from "@/lib/protocol/errors";
import { wordProblem } from "@/lib/words/problems";

interface Props extends ComponentProps<"input"> {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  /** Shown here if it is about this field. */
  readonly problem?: Problem | null;
}

export function Field({ label, hint, problem, ...input }: Props): ReactNode {
  const t = useTranslator();
  const id = useId();
  const error = problem?.field === input.name && wordProblem(t, problem, label);
  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <input
        id={id}
        required
        className="input"
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        {...input}
      />
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={`text-sm empty:absolute ${error ? "font-medium text-danger" : "text-soft"}`}
      >
        {error || hint}
      </p>
    </div>
  );
}
