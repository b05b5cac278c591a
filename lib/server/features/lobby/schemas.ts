import { z } from "zod";
import type { Acknowledge } from "@/lib/protocol/socket";
import type { PresetName } from "@/lib/rules";

export const queueStatus = z
  .object({
    gameId: z
      .string()
      .nullable()
      .describe("Your game on the clock: a new pairing, or one that you left"),
    waiting: z.boolean(),
    elsewhere: z
      .boolean()
      .optional()
      .describe("For a socket: another of your tabs or programs has the place"),
    others: z.int().describe("Those waiting for the same preset, while one side is busy"),
    othersOnline: z.int(),
  })
  .meta({ id: "QueueStatus" });

export type QueueStatus = z.output<typeof queueStatus>;

export interface LobbyState {
  readonly online: number;
  readonly waiting: Readonly<Partial<Record<PresetName, number>>>;
}

declare module "@/lib/protocol/socket" {
  interface ClientMessages {
    watch_lobby(request: object, answer: Acknowledge<LobbyState>): void;
    unwatch_lobby(request: object, answer?: Acknowledge<object>): void;
    queue(
      request: { readonly rules?: PresetName; readonly busy?: boolean },
      answer: Acknowledge<QueueStatus>,
    ): void;
    unqueue(request: object, answer: Acknowledge<QueueStatus>): void;
  }
  interface ServerMessages {
    lobby(state: LobbyState): void;
    /** Sent each second to a socket that holds a place, which must acknowledge it to keep it. */
    queue(status: QueueStatus, acknowledge: () => void): void;
  }
}
