import type { ReactNode } from "react";
import { ContinueHere } from "@/components/people/auth/continue-here";
import { returnPath } from "@/components/people/auth/return-path";
import { PageWords } from "@/components/site/words/page-words";
import { currentGuestGames, currentIdentity, titled } from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("auth.continueHere"), { robots: "noindex" });

interface Props {
  searchParams: Promise<{ next?: string; as?: string }>;
}

export default async function ContinuePage({ searchParams }: Props): Promise<ReactNode> {
  const { next, as } = await searchParams;

  return (
    <PageWords page="/continue">
      <ContinueHere
        linked={typeof as === "string" ? as : undefined}
        guest={await currentGuestGames()}
        me={await currentIdentity()}
        next={returnPath(next)}
      />
    </PageWords>
  );
}
