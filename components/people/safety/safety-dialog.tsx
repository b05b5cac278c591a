"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PlayerName } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { answerTo, api, sendOnce } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { isFailure, type Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import { LONGEST_REASON, REPORTS_KEPT_DAYS } from "@/lib/server/features/moderation/protocol";
import { playerName } from "@/lib/words/names";
import { type Concern, useSafety } from "./safety-context";

export default function SafetyDialog({
  onClose,
  ...concern
}: Concern & { onClose: () => void }): ReactNode {
  const t = useTranslator();
  const { players, message } = concern;
  const [handle, choose] = useState(players[0]?.handle);
  const player = players.find((each) => each.handle === handle) ?? players[0];
  if (!player) return null;

  return (
    <Dialog title={t("common.blockOrReport")} onClose={onClose}>
      {players.length > 1 ? (
        <Choice
          legend={t("safety.who")}
          options={players.map((each) => ({
            value: each.handle,
            label: (
              <span>
                <PlayerName player={each} />
              </span>
            ),
          }))}
          value={player.handle}
          onChange={choose}
        />
      ) : (
        <p className="wrap-anywhere">
          <PlayerName player={player} /> <bdi>{message?.text}</bdi>
        </p>
      )}
      <div key={player.handle} className="flex flex-col gap-4">
        <Blocking player={player} />
        <Reporting {...concern} player={player} />
      </div>
    </Dialog>
  );
}

function Blocking({ player }: { player: Identity }): ReactNode {
  const t = useTranslator();
  const { signedIn, blocked } = useSafety();
  const asPlayer = useAsPlayer();
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const { handle } = player;
  const [isBlocked, setBlocked] = useState(blocked.includes(handle));
  const name = { name: playerName(t, player) };

  async function toggle(): Promise<Problem | null> {
    const answer = await asPlayer(signedIn, () =>
      isBlocked
        ? answerTo(api.me.blocks[":handle"].$delete({ param: { handle } }))
        : answerTo(api.me.blocks.$post({ json: { user: handle } })),
    );
    if (isFailure(answer)) return answer.error;
    setBlocked(!isBlocked);
    router.refresh();
    return null;
  }

  return (
    <div className="flex flex-col gap-2">
      <p role="status" className="text-sm text-soft">
        {isBlocked ? t("safety.blocked", name) : t("safety.blockLead")}
      </p>
      <Button className="wrap-anywhere" disabled={busy} onClick={() => run(toggle)}>
        {t(isBlocked ? "safety.unblock" : "safety.block", name)}
      </Button>
      <ProblemText problem={problem} />
    </div>
  );
}

function Reporting({ player, gameId, message }: Concern & { player: Identity }): ReactNode {
  const t = useTranslator();
  const { signedIn } = useSafety();
  const asPlayer = useAsPlayer();
  const topic = (message && "message") ?? (gameId ? "game" : "name");

  async function report({ reason = "" }: Record<string, string>): Promise<Problem | null> {
    const complaint = {
      user: player.handle,
      reason,
      gameId,
      message: message && { room: message.room, number: message.number },
    };
    const answer = await asPlayer(signedIn, () =>
      sendOnce(complaint, (commandId) => api.reports.$post({ json: { ...complaint, commandId } })),
    );
    return isFailure(answer) ? answer.error : null;
  }

  return (
    <section className="flex flex-col gap-2 border-t border-line pt-4">
      <h3 className="font-bold">{t(`safety.report.${topic}`)}</h3>
      <Form submitLabel={t("safety.send")} success={t("safety.sent")} onSubmit={report}>
        {(problem) => (
          <Field
            name="reason"
            label={t("safety.reason")}
            hint={t("safety.reportHint", { days: REPORTS_KEPT_DAYS })}
            maxLength={LONGEST_REASON}
            autoComplete="off"
            dir="auto"
            problem={problem}
          />
        )}
      </Form>
    </section>
  );
}
