import { useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { useOnReturn } from "@/lib/client/use-on-return";
import { type Day, localDay } from "@/lib/protocol/days";
import { type Failure, isFailure } from "@/lib/protocol/errors";
import type { Daily } from "@/lib/server/features/hunts/protocol";

/** Only the browser knows the player's date, so it does the asking. The function asks again. */
export function useDaily(date?: Day): [Daily | Failure | null, (shown?: Day) => Promise<void>] {
  const [daily, setDaily] = useState<Daily | Failure | null>(null);

  async function read(shown = date): Promise<void> {
    const answer = await answerTo(
      api.daily.$get({ query: { date: shown, today: localDay(Date.now()) } }),
    );
    setDaily((known) => (isFailure(answer) && known && !isFailure(known) ? known : answer));
  }

  useOnReturn(read);
  return [daily, read];
}

export function dailyPath(date: Day): string {
  return `/daily?date=${date}`;
}
