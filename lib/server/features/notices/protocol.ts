import type { PlayerNotice } from "@/lib/protocol/notice";
import type { Identity } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";

/** An invite addressed to one player. */
export interface Challenge extends Pick<View, "rules" | "turnSeconds" | "rated"> {
  readonly type: "challenge";
  readonly gameId: string;
  readonly inviteCode: string;
  readonly challenger: Identity;
}

export interface GameStart {
  readonly type: "game_start";
  readonly gameId: string;
  readonly seat: Seat;
}

/** A rematch that waits for a player: an offer in a finished game, or their fleet in the new one. */
export interface RematchNotice {
  readonly type: "rematch_offer" | "rematch_start";
  readonly gameId: string;
  readonly opponent: Identity;
}

export type Notice =
  StreamNotice | RematchNotice | { readonly type: "rematch_closed"; readonly gameId: string };

/** A line of a player's own stream. */
export type StreamNotice =
  | Challenge
  | GameStart
  | { readonly type: "challenge_closed" | "game_end"; readonly gameId: string };

declare module "@/lib/protocol/socket" {
  interface ClientMessages {
    watch_notices(request: { readonly lookingAt?: string }, answer?: Acknowledge<object>): void;
    watch_challenges(request: { readonly rematches?: boolean }, answer?: Acknowledge<object>): void;
  }
  interface ServerMessages {
    notices(all: { readonly notices: readonly PlayerNotice[] }): void;
    notice(notice: Notice): void;
  }
}
