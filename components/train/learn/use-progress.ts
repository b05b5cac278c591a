import { useEffect, useEffectEvent } from "react";
import { answerTo, api } from "@/lib/client/api";
import { readStored, useStored } from "@/lib/client/use-stored";
import { isFailure } from "@/lib/protocol/errors";
import { TOPICS, type Topic } from "./course";

/**
 * Ticks wait in the browser while there is no player or no network. `useSendLessons` hands them
 * to the player, so that none is left for the next person.
 */
function useUnsent(): [unsent: Topic[], keep: (topics: readonly Topic[]) => void] {
  const [text, setText] = useStored(UNSENT, "browser");
  return [topicsIn(text), (topics) => setText(topics.join(" ") || null)];
}

const UNSENT = "lessons-done";

function topicsIn(text: string | null): Topic[] {
  return TOPICS.filter((topic) => text?.split(" ").includes(topic));
}

/** What this page has sent, which a list that was drawn earlier does not know of. */
const sent = new Set<Topic>();

/** `stored` are the lessons that the server has of this player. */
export function useProgress(
  stored: readonly Topic[] = [],
): [done: readonly Topic[], finish: (topic: Topic) => void] {
  const [unsent, keep] = useUnsent();
  const done = TOPICS.filter((topic) => sent.has(topic) || [...stored, ...unsent].includes(topic));
  return [done, (topic) => keep([...new Set([...unsent, topic])])];
}

export function useSendLessons(playerHandle: string | undefined): void {
  const [[next], keep] = useUnsent();
  const send = useEffectEvent(async () => {
    if (!playerHandle || !next) return;
    if (isFailure(await answerTo(api.me.lessons.$post({ json: { lesson: next } })))) return;
    sent.add(next);
    keep(topicsIn(readStored(UNSENT, "browser")).filter((topic) => topic !== next));
  });
  useEffect(() => {
    if (!playerHandle || !next) return;
    void send();
    window.addEventListener("online", send);
    return () => window.removeEventListener("online", send);
  }, [playerHandle, next]);
}
