import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Placement } from "@/components/board/placement/placement";
import { NextGame } from "@/components/people/notices/next-game";
import { PushOffer } from "@/components/people/notices/push-offer";
import { GameSafetyButton } from "@/components/people/safety/safety-button";
import { ChatCard } from "@/components/play/chat/chat-slots";
import { nameTag } from "@/components/ui/player-name";
import { StatusDot } from "@/components/ui/status-dot";
import type { GameSession } from "@/lib/client/game-session";
import { levelOf } from "@/lib/protocol/levels";
import type { ShareAddress } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import {
  atSeat,
  isPlayedOverDays,
  isTable,
  rivalOf,
  type Seat,
  type ShipPosition,
} from "@/lib/rules";
import { playerName } from "@/lib/words/names";
import { ClaimOffer } from "./claim-offer";
import { GuestLink } from "./guest-link";
import { ResignButton } from "./resign-button";
import { RulesSummary } from "./rules-summary";
import { SeriesScore } from "./series-score";
import { TournamentNote } from "./tournament-link";
import { UnratedNote } from "./unrated-note";

const InviteCard = dynamic(() =>
  import("../invite/invite-card").then((module) => module.InviteCard),
);

const Readiness = dynamic(() => import("../table/readiness").then((module) => module.Readiness));

interface Props {
  readonly game: GameSession;
  readonly seat: Seat;
  readonly address: ShareAddress;
  readonly suggestedFleet: readonly ShipPosition[] | null;
}

/** A player's screen before battle. Sharing the invite and arranging the fleet happen together. */
export function PlacementScreen({ game, seat, address, suggestedFleet }: Props): ReactNode {
  const { view } = game;
  return (
    <div className="placement-screen">
      <div className="placement-screen-main">
        {!isTable(view) && <InviteCard view={view} address={address} />}
        <Placement game={game} seat={seat} suggestedFleet={suggestedFleet} />
      </div>
      <aside className="placement-screen-side flex flex-col gap-3">
        <div className="card flex flex-wrap items-center justify-between gap-x-2 py-2 pe-2 ps-4">
          {isTable(view) ? (
            <Readiness game={game} />
          ) : (
            <OpponentStatus game={game} seat={rivalOf(view, seat)} />
          )}
          <ResignButton game={game} tone="quiet" size="small" className="shrink-0" />
        </div>
        {isPlayedOverDays(view) && view.players[seat]?.ready && <NextGame />}
        {(view.phase === "waiting" || isPlayedOverDays(view)) && <PushOffer />}
        {view.tournamentId && <TournamentNote id={view.tournamentId} />}
        <Studied view={view} />
        <UnratedNote view={view} className="card p-4" />
        <ClaimOffer game={game} />
        <SeriesScore view={view} />
        <RulesSummary setup={view} showFleet className="card p-4" />
        <ChatCard className="min-h-44 flex-1 contain-size" />
        <GuestLink view={view} address={address} />
        <GameSafetyButton view={view} />
      </aside>
    </div>
  );
}

function OpponentStatus({ game, seat }: { game: GameSession; seat: Seat }): ReactNode {
  const t = useTranslator();
  const opponent = game.view.players[seat];
  const { connected, online } = atSeat(game.presence.players, seat);
  const invited = game.view.invited && playerName(t, game.view.invited);
  const awaited =
    invited &&
    t(online ? "placement.awaitingAnswer" : "placement.invitedOffline", { name: invited });
  const doing = opponent?.ready ? "ready" : "placing";
  const away = opponent?.ready ? "readyButAway" : "away";
  const isMissed = !connected && !isPlayedOverDays(game.view);
  return (
    <p role="status" className="flex min-w-0 flex-[1_1_8rem] items-center gap-2.5 text-[0.9375rem]">
      <StatusDot state={opponent && isMissed ? "off" : connected ? "on" : "waiting"} />
      {opponent ? (
        <span className="wrap-anywhere">
          {t.rich(`placement.opponent.${isMissed ? away : doing}`, { player: nameTag(opponent) })}
        </span>
      ) : (
        <span className="wrap-anywhere">{awaited ?? t("placement.waitingForFriend")}</span>
      )}
    </p>
  );
}

function Studied({ view: { players, studied, tournamentId } }: { view: View }): ReactNode {
  const t = useTranslator();
  const [, opponent] = players;
  if (tournamentId || isTable({ players }) || levelOf(opponent) !== "admiral") return null;
  return <p className="card p-4 text-sm">{t("placement.studied", { studied })}</p>;
}
