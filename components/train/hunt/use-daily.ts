import { useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { siteNow } from "@/lib/client/use-now";
import { useOnReturn } from "@/lib/client/use-on-return";
import { useOutageEnd } from "@/lib/client/use-outage-end";
import { type Day, localDay } from "@/lib/protocol/days";
import { type Failure, isFailure } from "@/lib/protocol/errors";
import type { Daily } from "@/lib/server/features/hunts/schemas";

/** Only the browser knows the player's date, so it does the asking. The function asks again. */
export function useDaily(date?: Day): [Daily | Failure | null, (shown?: Day) => Promise<void>] {
  const [daily, setDaily] = useState<Daily | Failure | null>(null);

  async function read(shown = date): Promise<void> {
    const today = localDay(await siteNow());
    // A link from further east names a fleet that has not sailed here, so the reader gets their own.
    const query = { date: shown && shown <= today ? shown : undefined, today };
    const answer = await answerTo(api.daily.$get({ query }));
    setDaily((known) => (isFailure(answer) && known && !isFailure(known) ? known : answer));
  }

  useOnReturn(read);
  useOutageEnd(read);
  return [daily, read];
}

export function dailyPath(date: Day): string {
  return `/daily?date=${date}`;
}
