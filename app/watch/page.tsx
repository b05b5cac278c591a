import type { ReactNode } from "react";
import { WatchList } from "@/components/play/watch/live-games";
import { PageWords } from "@/components/site/words/page-words";
import { pageNumber } from "@/lib/protocol/commands";
import { currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("watch.title"));

interface Props {
  searchParams: Promise<{ page?: string }>;
}

export default async function WatchPage({ searchParams }: Props): Promise<ReactNode> {
  const page = pageNumber.catch(1).parse((await searchParams).page);
  return (
    <PageWords page="/watch">
      <WatchList
        key={page}
        initial={await services().lobby.listedGames(page, await currentUser())}
      />
    </PageWords>
  );
}
