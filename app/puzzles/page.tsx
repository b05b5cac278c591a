import type { ReactNode } from "react";
import { PageWords } from "@/components/site/words/page-words";
import { PuzzleScreen } from "@/components/train/puzzle/puzzle-screen";
import { EXTRAS } from "@/lib/rules";
import { currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("lobby.puzzles"));

export default async function PuzzlesPage(): Promise<ReactNode> {
  const user = await currentUser();
  return (
    <PageWords page="/puzzles">
      <PuzzleScreen
        initial={await services().puzzles.next(user?.id ?? null, EXTRAS)}
        solver={user?.handle ?? null}
      />
    </PageWords>
  );
}
