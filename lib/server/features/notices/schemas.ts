import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import type { PlayerNotice } from "@/lib/protocol/notice";
import type { Identity } from "@/lib/protocol/players";
import type { Acknowledge } from "@/lib/protocol/socket";

/** An invite addressed to one player. */
const challenge = z.object({
  type: z.literal("challenge"),
  gameId: z.string(),
  inviteCode: z.string(),
  challenger: answers.identity,
  rules: answers.rules,
  turnSeconds: answers.setup.turnSeconds,
  rated: z.boolean(),
});
const gameStart = z.object({
  type: z.literal("game_start"),
  gameId: z.string(),
  seat: answers.seat,
});
const closing = z.object({ type: z.enum(["challenge_closed", "game_end"]), gameId: z.string() });

/** A line of a player's own stream. */
export const streamNotice = z.union([challenge, gameStart, closing]).meta({ id: "Notice" });

export type Challenge = z.output<typeof challenge>;
export type GameStart = z.output<typeof gameStart>;
export type StreamNotice = z.output<typeof streamNotice>;

/** A rematch that waits for a player: an offer in a finished game, or their fleet in the new one. */
export interface RematchNotice {
  readonly type: "rematch_offer" | "rematch_start";
  readonly gameId: string;
  readonly opponent: Identity;
}

export type Notice =
  StreamNotice | RematchNotice | { readonly type: "rematch_closed"; readonly gameId: string };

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
