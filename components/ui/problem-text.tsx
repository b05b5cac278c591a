import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Problem } from "@/lib/protocol/errors";
import { wordProblem } from "@/lib/words/problems";
import type { Translator } from "@/lib/words/translator";

interface Props {
  /** Text is for what has no error code, and is already in words. */
  readonly problem: Problem | string | null;
  /** The label of the field that it may be about. */
  readonly label?: string;
  readonly className?: string;
}

export function ProblemText({ problem, label, className = "" }: Props): ReactNode {
  const t = useTranslator();
  if (!problem) return null;
  return (
    <p role="alert" className={`text-sm font-medium text-danger ${className}`}>
      {typeof problem === "string"
        ? problem
        : wordProblem(t, problem, shipLabel(t, problem) ?? label)}
    </p>
  );
}

/** Custom rules go along with many requests, long after their editor has closed. */
function shipLabel(t: Translator, { field = "" }: Problem): string | null {
  const [, index] = /^rules\.fleet\[(\d+)]\.name$/.exec(field) ?? [];
  return index ? t("common.nameOfShip", { number: Number(index) + 1 }) : null;
}
