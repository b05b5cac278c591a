"use client";

import type { ReactNode } from "react";
import { callApi } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/rules";
import { ChallengeButton } from "../invite/challenge-button";
import { Section } from "../ui/article";
import { PlayerLink } from "../ui/player-name";
import { StatusDot } from "../ui/status-dot";

const REFRESH_MS = 3_000;

interface Props {
  readonly initial: readonly Identity[];
  readonly me: Identity | null;
  readonly options: LobbyOptions;
}

export function BotsOnline({ initial, me, options }: Props): ReactNode {
  const read = () => callApi<{ bots: readonly Identity[] }>("GET", "/bots");
  const { bots } = usePolled(read, { bots: initial }, REFRESH_MS);
  return (
    <Section title="Online now">
      <ul className="card divide-y divide-line px-4">
        {bots.length === 0 && (
          <li className="py-5 text-soft">
            No bot is online. Start bot.mjs, the second example below, and it appears here.
          </li>
        )}
        {bots.map((bot) => (
          <li
            key={bot.handle}
            className="flex flex-wrap items-center gap-2.5 py-2.5 *:last:ml-auto"
          >
            <StatusDot state="on" />
            <PlayerLink player={bot} />
            <div>
              <ChallengeButton opponent={bot} me={me} options={options} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
