"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Scene } from "@/components/art/scene";
import { LEVELS, type Level } from "@/lib/protocol/levels";
import type { LevelRecords, Tally } from "@/lib/server/features/profiles/protocol";
import type { Translator } from "@/lib/words/translator";
import { WayToPlay } from "./way-to-play";

interface Props {
  readonly records: LevelRecords;
  readonly busy: boolean;
  readonly onPlay: (level: Level) => unknown;
}

export function LevelCards({ records, busy, onPlay }: Props): ReactNode {
  const t = useTranslator();
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(4.25rem,1fr))] gap-1.5 sm:gap-2.5">
      {LEVELS.map((level) => (
        <WayToPlay
          key={level}
          label={t(`names.level.${level}`)}
          busy={busy}
          onPlay={() => onPlay(level)}
          className="overflow-hidden pb-1.5 text-center max-sm:text-sm"
          picture={<Scene vessel={level} className="mb-1 aspect-[3/2] sm:aspect-[2/1]" />}
        >
          <span className="px-1 text-soft max-sm:sr-only">{t(`lobby.level.${level}`)}</span>{" "}
          <span className="font-semibold text-aim max-sm:text-xs">
            {recordOf(t, records[level])}
          </span>
        </WayToPlay>
      ))}
    </div>
  );
}

function recordOf(t: Translator, { won, lost }: Tally = { won: 0, lost: 0 }): string {
  if (won + lost === 0) return "";
  return t("lobby.record", { won, games: won + lost });
}
