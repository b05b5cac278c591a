import { createContext } from "react";
import type { Problem } from "@/lib/protocol/errors";
import type { PlayerNotice } from "@/lib/protocol/notice";

export interface Notices {
  /** The most urgent first, without that of the game whose page this is. */
  readonly waiting: readonly PlayerNotice[];
  /** One that has arrived while the page was open, or that wants a yes or a no. */
  readonly news: PlayerNotice | undefined;
  /** Says no to it, or marks a result as seen. */
  dismiss(notice: PlayerNotice): Promise<Problem | null>;
  /** Stops it being news. An offer still stands. */
  hide(notice: PlayerNotice): unknown;
}

export const NoticesContext = createContext<Notices>({
  waiting: [],
  news: undefined,
  dismiss: async () => null,
  hide() {},
});
