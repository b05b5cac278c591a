import { useRemembered } from "@/lib/client/use-remembered";
import { TOPICS, type Topic } from "./course";

/** The lessons that this browser has finished. */
export function useProgress(): [done: readonly Topic[], finish: (topic: Topic) => void] {
  const [text, setText] = useRemembered("lessons-done", "browser");
  const done = TOPICS.filter((topic) => text?.split(" ").includes(topic));
  return [done, (topic) => setText([...new Set([...done, topic])].join(" "))];
}
