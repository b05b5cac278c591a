import type { ReactNode } from "react";
import { LocalPlay } from "@/components/play/local/local-play";
import { PageWords } from "@/components/site/words/page-words";
import { currentOptions, titled } from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("local.title"));

export default async function LocalPage(): Promise<ReactNode> {
  return (
    <PageWords page="/local">
      <LocalPlay initialOptions={await currentOptions()} />
    </PageWords>
  );
}
