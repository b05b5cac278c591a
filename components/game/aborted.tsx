import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { isolated } from "@/lib/protocol/visible-text";
import { modeOf, type View } from "@/lib/rules";
import { useSharedQuickPlay } from "../lobby/quick-play-context";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { Panel } from "../ui/panel";
import { describeAbort } from "./narration";

function wordsFor(view: View): { title: string; lead: string } {
  if (view.players[1]) return { title: "Game aborted", lead: describeAbort(view) };
  if (!view.invited) return { title: "Invite closed", lead: "Its link no longer works." };
  const lead = `${isolated(view.invited.name)} declined it, or it was withdrawn.`;
  return { title: "Challenge closed", lead };
}

export function Aborted({ view }: { view: View }): ReactNode {
  const quickPlay = useSharedQuickPlay();
  const router = useRouter();
  const mode = modeOf(view.rules);
  const cameFromQueue = view.origin === "quick_play" && view.seat !== null && mode !== "custom";
  return (
    <Panel {...wordsFor(view)}>
      {cameFromQueue && (
        <Button
          tone="primary"
          onClick={() => {
            void quickPlay.start(mode, true);
            router.push("/");
          }}
        >
          Find another opponent
        </Button>
      )}
      <ButtonLink href="/" tone={cameFromQueue ? "plain" : "primary"}>
        New game
      </ButtonLink>
    </Panel>
  );
}
