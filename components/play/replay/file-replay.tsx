"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Article } from "@/components/ui/article";
import { buttonClass } from "@/components/ui/button-style";
import { ProblemText } from "@/components/ui/problem-text";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { GameRecord } from "@/lib/protocol/game-file";
import type { FileFault } from "@/lib/protocol/read-game-file";
import type { Translator } from "@/lib/words/translator";

const LocalReview = dynamic(() => import("../local/local-review"));

/** Several times the longest game that there can be. */
const LARGEST_FILE_MB = 2;

/** Opens a game file in the replay. The file is read here, and the site keeps nothing of it. */
export function FileReplay(): ReactNode {
  const t = useTranslator();
  const hydrated = useHydrated();
  const [game, setGame] = useState<GameRecord | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function open(file: File): Promise<string | null> {
    if (file.size > LARGEST_FILE_MB * 1e6)
      return t("gameFile.fault.tooLarge", { most: LARGEST_FILE_MB });
    const { readGameFile } = await import("@/lib/protocol/read-game-file");
    const read = readGameFile(await file.text());
    if ("why" in read) return wordFault(t, read);
    setGame(read);
    return null;
  }

  if (game)
    return (
      <LocalReview
        game={game}
        back={{ href: "/replay", label: t("gameFile.another"), onClick: () => setGame(null) }}
      />
    );
  return (
    <Article title={t("gameFile.title")} lead={t("gameFile.lead")} narrow>
      <label className="card relative flex flex-col items-center gap-3 border-dashed px-4 py-12 text-center outline-aim has-focus-visible:outline-2">
        <span className={buttonClass({ tone: "primary" })}>{t("gameFile.choose")}</span>
        {/* It covers the card, so that a file can be dropped anywhere on it. */}
        <input
          type="file"
          disabled={!hydrated}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={async ({ target }) => {
            const [file] = target.files ?? [];
            setProblem(null);
            if (file) setProblem(await open(file).catch(() => t("gameFile.fault.unreadable")));
            // So that the same file can be chosen again once it is mended.
            target.value = "";
          }}
        />
      </label>
      <ProblemText problem={problem} />
    </Article>
  );
}

function wordFault(t: Translator, fault: FileFault): string {
  if (fault.why === "damaged") return t("gameFile.fault.damaged", fault);
  if (fault.why === "wrongAnswer") return t("gameFile.fault.wrongAnswer", fault);
  return t(`gameFile.fault.${fault.why}`);
}
