"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { PlayerLink } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { Identity } from "@/lib/protocol/players";
import { CHAT_LEVELS, type ChatLevel, stricterOf } from "@/lib/protocol/preferences";
import { playerName } from "@/lib/words/names";

export function ChatSettings({
  own,
  site,
  group,
}: Record<"own" | "site" | "group", ChatLevel>): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const { problem, run } = useAction();
  const [level, setLevel] = useState(own);
  const most = stricterOf(site, group);
  const allowed = CHAT_LEVELS.slice(CHAT_LEVELS.indexOf(most));

  async function choose(chosen: ChatLevel): Promise<void> {
    setLevel(chosen);
    const isSaved = await run(() =>
      submitTo(api.me.chat.$post({ json: { level: chosen } }), () => router.refresh()),
    );
    if (!isSaved) setLevel(level);
  }

  return (
    <Section
      title={t("settings.chat")}
      lead={most !== "on" && t(`error.chat_limited.${most === site ? "site" : "group"}_${most}`)}
    >
      {allowed.length > 1 && (
        <Choice
          legend={t("settings.chat")}
          hideLegend
          options={allowed.map((value) => ({
            value,
            label: t(`settings.chatLevel.${value}`),
            hint: t(`settings.chatHint.${value}`),
          }))}
          value={stricterOf(level, most)}
          onChange={choose}
        />
      )}
      <ProblemText problem={problem} />
    </Section>
  );
}

export function BlockSettings({ blocked }: { blocked: readonly Identity[] }): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const unblock = (handle: string): unknown =>
    run(() =>
      submitTo(api.me.blocks[":handle"].$delete({ param: { handle } }), () => router.refresh()),
    );
  return (
    <Section title={t("settings.blocks")} lead={blocked.length === 0 && t("settings.noBlocks")}>
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {blocked.map((player) => (
          <li key={player.handle} className="flex items-center justify-between gap-3">
            <PlayerLink player={player} />
            <Button
              size="small"
              disabled={busy}
              aria-label={t("settings.unblockName", { name: playerName(t, player) })}
              onClick={() => unblock(player.handle)}
            >
              {t("settings.unblock")}
            </Button>
          </li>
        ))}
      </ul>
      <ProblemText problem={problem} />
    </Section>
  );
}
