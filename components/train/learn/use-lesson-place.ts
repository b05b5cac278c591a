import { useEffect, useEffectEvent } from "react";
import { useStoredJson } from "@/lib/client/use-stored";
import type { Topic } from "./course";

/** How far a lesson has come. It outlives a reload, and a finished lesson starts afresh once it is left. */
export function useLessonPlace<Place extends { readonly isFinished: boolean }>(
  topic: Topic,
  start: Place,
): [Place, (place: Place) => void] {
  const [place, setPlace] = useStoredJson<Place>(`lesson-${topic}`, "tab");
  const leave = useEffectEvent(() => void (place?.isFinished && setPlace(null)));
  useEffect(() => () => leave(), []);
  return [place ?? start, setPlace];
}
