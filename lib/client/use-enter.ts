import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import { loadPage } from "./load-page";
import { asPlayer } from "./sign-in";
import { useAction } from "./use-action";

export interface WhoEnters {
  readonly signedIn: boolean;
  /** A name to take first. */
  readonly newName?: string;
}

export interface Entry<Place> {
  readonly busy: boolean;
  readonly problem: Problem | null;
  /** Gives whether it could. */
  enter(request: () => Promise<Place | Failure>): Promise<boolean>;
}

/** Asks for a game or a hunt, as a new guest if need be, and goes to its page. */
export function useEnter<Place extends object>(
  { signedIn, newName }: WhoEnters,
  pathOf: (place: Place) => string,
  history: "push" | "replace" = "push",
): Entry<Place> {
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const [navigating, startNavigation] = useTransition();

  const enter: Entry<Place>["enter"] = (request) =>
    run(async () => {
      const { answer, changedIdentity } = await asPlayer(signedIn, request, newName);
      if (isFailure(answer)) return answer.error;
      if (changedIdentity) await loadPage(pathOf(answer), history);
      else startNavigation(() => router[history](pathOf(answer)));
      return null;
    });

  return { busy: busy || navigating, problem, enter };
}
