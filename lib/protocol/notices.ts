import type { Identity, Seat, View } from "@/lib/rules";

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

/** A line of a player's own stream. */
export type Notice =
  | Challenge
  | GameStart
  | { readonly type: "challenge_closed" | "game_end"; readonly gameId: string };

export interface OwnBot extends Identity {
  readonly tokens: readonly {
    readonly id: string;
    readonly label: string;
    readonly createdAt: number;
  }[];
}
