import type { ReactNode } from "react";
import { ContinueHere } from "@/components/auth/continue-here";
import { returnPath } from "@/components/auth/return-path";
import { PageWords } from "@/components/words/page-words";
import { identityOf } from "@/lib/protocol/players";
import { currentGuestGames, currentIdentity, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("auth.continueHere"), { robots: "noindex" });

interface Props {
  searchParams: Promise<{ next?: string; as?: string }>;
}

export default async function ContinuePage({ searchParams }: Props): Promise<ReactNode> {
  const { next, as } = await searchParams;
  const linked = (await services().profiles.find(`${as}`))?.user;
  return (
    <PageWords sections={["auth"]}>
      <ContinueHere
        linked={as && linked ? identityOf(linked) : null}
        guest={await currentGuestGames()}
        me={await currentIdentity()}
        next={returnPath(next)}
      />
    </PageWords>
  );
}
