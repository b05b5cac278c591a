import type { ReactNode } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import type { ShareAddress } from "@/lib/protocol/site";
import { isolated } from "@/lib/protocol/visible-text";
import { type Hull, LEVEL_NAMES, otherSeat, type Seat, type View } from "@/lib/rules";
import { ChatCard } from "../chat/game-chat";
import { InviteCard } from "../invite/invite-card";
import { Placement } from "../placement/placement";
import { PlayerName } from "../ui/player-name";
import { StatusDot } from "../ui/status-dot";
import { count } from "../ui/words";
import { ClaimOffer } from "./claim-offer";
import { GuestLink } from "./guest-link";
import { SeriesScore } from "./rematch";
import { ResignButton } from "./resign-button";
import { RulesSummary } from "./rules-summary";

interface Props {
  readonly game: LiveGame;
  readonly seat: Seat;
  readonly address: ShareAddress;
  readonly suggestedFleet: readonly Hull[] | null;
}

/** A player's screen before battle. Sharing the invite and arranging the fleet happen together. */
export function Muster({ game, seat, address, suggestedFleet }: Props): ReactNode {
  const { view } = game;
  return (
    <div className="muster">
      <InviteCard view={view} address={address} />
      <Placement game={game} seat={seat} suggestedFleet={suggestedFleet} />
      <aside className="muster-side flex flex-col gap-3">
        <div className="card flex flex-wrap items-center justify-between gap-x-2 py-2 pr-2 pl-4">
          <OpponentStatus game={game} seat={otherSeat(seat)} />
          <ResignButton game={game} tone="quiet" size="small" className="shrink-0" />
        </div>
        <Studied view={view} />
        <ClaimOffer game={game} />
        <SeriesScore view={view} />
        <RulesSummary setup={view} showFleet className="card p-4" />
        <ChatCard className="min-h-44 flex-1 contain-size" />
        <GuestLink view={view} address={address} />
      </aside>
    </div>
  );
}

function OpponentStatus({ game, seat }: { game: LiveGame; seat: Seat }): ReactNode {
  const opponent = game.view.players[seat];
  const { connected, online } = game.presence.players[seat];
  const invited = game.view.invited && isolated(game.view.invited.name);
  const awaited = online
    ? `Waiting for ${invited} to accept`
    : `${invited} is offline. The challenge will wait for them.`;
  const doing = opponent?.ready ? "is ready" : "is placing ships";
  const away = opponent?.ready ? "is ready, but away" : "is away";
  return (
    <p role="status" className="flex min-w-0 flex-[1_1_8rem] items-center gap-2.5 text-[0.9375rem]">
      <StatusDot state={opponent ? (connected ? "on" : "off") : "waiting"} />
      {opponent ? (
        <span className="wrap-anywhere">
          <PlayerName player={opponent} /> {connected ? doing : away}
        </span>
      ) : (
        <span className="wrap-anywhere">{invited ? awaited : "Waiting for your friend"}</span>
      )}
    </p>
  );
}

function Studied({ view: { players, studied } }: { view: View }): ReactNode {
  const [, opponent] = players;
  if (opponent?.kind !== "computer" || opponent.name !== LEVEL_NAMES.admiral) return null;
  return (
    <p className="card p-4 text-sm">
      {studied === 0
        ? "Admiral learns where you like to hide, from the fleets you show it at the end of each game."
        : `Admiral has studied ${count(studied, "fleet")} from your games against it.`}{" "}
      It cannot see this one.
    </p>
  );
}
