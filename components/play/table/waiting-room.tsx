"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { PushOffer } from "@/components/people/notices/push-offer";
import { GameSafetyButton } from "@/components/people/safety/safety-button";
import { ChatCard } from "@/components/play/chat/chat-slots";
import { GuestLink } from "@/components/play/game/guest-link";
import { Headline } from "@/components/play/game/headline";
import { ResignButton } from "@/components/play/game/resign-button";
import { RulesSummary } from "@/components/play/game/rules-summary";
import { Button } from "@/components/ui/button";
import { ProblemText } from "@/components/ui/problem-text";
import { ShareLink } from "@/components/ui/share-link";
import type { GameSession } from "@/lib/client/game-session";
import { useAction } from "@/lib/client/use-action";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Seat } from "@/lib/rules";
import { HOST, seatsIn, sideOf } from "@/lib/rules";
import { labels, sentences } from "@/lib/words/formats";
import { AskPeople } from "./ask-people";
import { SeatName, teamAt } from "./seat-name";
import { SeatTools } from "./seat-tools";

/** A table whose seats are filling. */
export function WaitingRoom({
  game,
  address,
}: {
  game: GameSession;
  address: ShareAddress;
}): ReactNode {
  const t = useTranslator();
  const { view, send } = game;
  const { busy, problem, run } = useAction();
  const [wasSeated] = useState(view.seat !== null);
  const isHost = view.seat === HOST;
  const seats = view.players.length;
  const seated = view.players.filter(Boolean).length;
  const byTeam = seatsIn(view).toSorted((a, b) => sideOf(view, a) - sideOf(view, b));

  function noteOn(seat: Seat): string {
    const size = view.handicap?.[seat];
    return labels(
      teamAt(t, view, seat),
      seat === HOST && t("table.host"),
      Boolean(size) && `${t("seating.headStart")}: ${t("seating.size", { size: `${size}` })}`,
    );
  }

  return (
    <div className="mx-auto grid max-w-4xl items-start gap-x-6 gap-y-3 px-3 pt-2 pb-6 md:grid-cols-2 md:pt-6">
      <div className="flex min-w-0 flex-col gap-2.5">
        <Headline
          game={game}
          title={t("rules.table", { seats })}
          detail={
            <span role="status">
              {sentences(t("table.seated", { seated, seats }), t("table.beginsWhenFull"))}
            </span>
          }
        />
        {wasSeated && view.seat === null && (
          <p role="alert" className="card border-wait p-3 font-medium">
            {t("table.unseated")}
          </p>
        )}
        <ul aria-label={t("table.seats")} className="card divide-y divide-line ps-4 pe-1">
          {byTeam.map((seat) => (
            <li key={seat} className="flex min-h-13 flex-wrap items-center justify-end py-1">
              <span className="min-w-0 flex-[1_1_5rem]">
                <SeatName view={view} seat={seat} />{" "}
                <span className="block text-xs text-soft">{noteOn(seat)}</span>
              </span>
              {isHost && <SeatTools game={game} seat={seat} />}
            </li>
          ))}
        </ul>
        {view.inviteCode && (
          <section className="card flex flex-col gap-1.5 p-3">
            <h2 className="font-bold tracking-tight">{t("table.shareLink")}</h2>
            <ShareLink
              label={t("placement.inviteLink")}
              address={address}
              path={`/join/${view.inviteCode}`}
            />
          </section>
        )}
        <ProblemText problem={problem} />
        {isHost && seated > 1 && (
          <Button
            tone="primary"
            size="large"
            disabled={busy}
            onClick={() => run(() => send({ type: "start" }))}
          >
            {t("table.startWith", { seated })}
          </Button>
        )}
      </div>
      <aside className="flex min-w-0 flex-col gap-3">
        {isHost && <AskPeople view={view} />}
        <RulesSummary setup={view} showFleet className="card p-4" />
        <ChatCard className="min-h-56" />
        {view.seat !== null && <PushOffer />}
        {view.seat !== null && <ResignButton game={game} size="small" />}
        <GuestLink view={view} address={address} />
        <GameSafetyButton view={view} />
      </aside>
    </div>
  );
}
