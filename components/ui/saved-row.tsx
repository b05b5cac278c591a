"use client";

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { useAction } from "@/lib/client/use-action";
import type { Problem } from "@/lib/protocol/errors";
import { isolated } from "@/lib/protocol/visible-text";
import { Button } from "./button";
import { ProblemText } from "./problem-text";

interface Props {
  readonly name: string;
  readonly picture: ReactNode;
  /** Without it, the row is only shown. */
  readonly onUse?: () => void;
  readonly onDelete?: () => Promise<Problem | null>;
}

/** Something that was saved under a name, in a list. */
export function SavedRow({ name, picture, onUse, onDelete }: Props): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const label = <bdi className="min-w-0 wrap-anywhere">{name}</bdi>;
  return (
    <li className="flex flex-wrap items-center gap-1.5">
      {onUse ? (
        <Button className="min-w-0 flex-1 justify-start! px-1.5! text-start" onClick={onUse}>
          {picture}
          {label}
        </Button>
      ) : (
        <span className="min-w-0 flex-1 text-soft">{label}</span>
      )}
      {onDelete && (
        <Button
          tone="quiet"
          size="icon"
          aria-label={t("saved.delete", { name: isolated(name) })}
          disabled={busy}
          onClick={() => run(onDelete)}
        >
          <Trash2 size={18} />
        </Button>
      )}
      <ProblemText problem={problem} className="w-full" />
    </li>
  );
}
