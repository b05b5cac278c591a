"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ChallengeButton } from "@/components/play/invite/challenge-button";
import { Section } from "@/components/ui/article";
import { PlayerLink } from "@/components/ui/player-name";
import { StatusDot } from "@/components/ui/status-dot";
import { answerTo, api } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";

const REFRESH_MS = 3_000;

interface Props {
  readonly initial: readonly Identity[];
  readonly entrant: PlayingAs;
  readonly options: LobbyOptions;
}

export function BotsOnline({ initial, entrant, options }: Props): ReactNode {
  const t = useTranslator();
  const read = () => answerTo(api.bots.$get());
  const { bots } = usePolled(read, { bots: initial }, REFRESH_MS);
  return (
    <Section title={t("bots.online")}>
      <ul className="card divide-y divide-line px-4">
        {bots.length === 0 && <li className="py-5 text-soft">{t("bots.noneOnline")}</li>}
        {bots.map((bot) => (
          <li
            key={bot.handle}
            className="flex flex-wrap items-center gap-2.5 py-2.5 *:last:ms-auto"
          >
            <StatusDot state="on" />
            <PlayerLink player={bot} />
            <div>
              <ChallengeButton opponent={bot} entrant={entrant} options={options} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
