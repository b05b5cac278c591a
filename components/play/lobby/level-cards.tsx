"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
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
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,max(8rem,40%)),1fr))] gap-2.5 sm:grid-cols-4">
      {LEVELS.map((level, index) => (
        <WayToPlay
          key={level}
          label={t(`names.level.${level}`)}
          busy={busy}
          onPlay={() => onPlay(level)}
          className="px-3 pt-7 pb-2.5"
        >
          <svg aria-hidden="true" viewBox="0 0 48 10" className="absolute top-3 h-2.5 fill-wait">
            <path d={"M5 0".concat("l5 5l-5 5l-5-5zm12 0".repeat(index + 1))} />
          </svg>
          <span className="flex-1 text-soft">{t(`lobby.level.${level}`)}</span>{" "}
          <span className="mt-1 font-semibold text-aim">{recordOf(t, records[level])}</span>
        </WayToPlay>
      ))}
    </div>
  );
}

function recordOf(t: Translator, { won, lost }: Tally = { won: 0, lost: 0 }): string {
  if (won + lost === 0) return t("lobby.notPlayed");
  return t("lobby.record", { won, games: won + lost });
}
