import type { InferRequestType } from "hono/client";
import { useState } from "react";
import type { Shooter } from "@/components/board/aiming/use-aiming";
import { answerTo, api, sendOnce } from "@/lib/client/api";
import { playImpactOf, playSound } from "@/lib/client/sounds";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { useOnReturn } from "@/lib/client/use-on-return";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import type { Move } from "@/lib/rules";
import { formatCell, pointsAimedAt } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";

type HuntRequest = InferRequestType<typeof api.hunts.$post>["json"];

export interface HuntSession {
  /** Null until the first shot begins it. */
  readonly hunt: HuntView | null;
  readonly fire: Shooter["fire"];
}

/** `request` begins the hunt if there is none yet, so that looking at a board makes nobody a guest. */
export function useHunt(
  initial: HuntView | null,
  signedIn: boolean,
  request: HuntRequest,
): HuntSession {
  const asPlayer = useAsPlayer();
  const [hunt, setHunt] = useState(initial);

  /** Answers can overtake each other, and a hunt only ever grows. */
  function adopt(answer: HuntView | Failure): void {
    if (!isFailure(answer))
      setHunt((known) => (known && known.shots.length >= answer.shots.length ? known : answer));
  }

  if (initial && initial.shots.length > (hunt?.shots.length ?? -1)) setHunt(initial);
  // Back brings a page as it was first drawn, and another tab may have fired meanwhile.
  useOnReturn(
    async () => hunt && adopt(await answerTo(api.hunts[":id"].$get({ param: { id: hunt.id } }))),
  );

  async function begin(): Promise<HuntView | Failure> {
    const answer = await asPlayer(signedIn, () => answerTo(api.hunts.$post({ json: request })));
    adopt(answer);
    return answer;
  }

  async function fire(move: Move): Promise<Problem | null> {
    const begun = hunt ?? (await begin());
    if (isFailure(begun)) return begun.error;
    const [param, cells] = [{ id: begun.id }, pointsAimedAt(move).map(formatCell)];
    const answer = await sendOnce({ param, cells }, (commandId) =>
      api.hunts[":id"].shots.$post({ param, json: { cells, commandId } }),
    );
    adopt(isFailure(answer) ? await answerTo(api.hunts[":id"].$get({ param })) : answer);
    if (isFailure(answer)) return answer.error;
    playImpactOf(answer.turns.at(-1));
    if (answer.over) playSound("victory");
    return null;
  }

  return { hunt, fire };
}
