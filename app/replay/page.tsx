import type { ReactNode } from "react";
import { FileReplay } from "@/components/play/replay/file-replay";
import { PageWords } from "@/components/site/words/page-words";
import { titled } from "@/lib/server/main/current-request";
export const generateMetadata = titled((t) => t("gameFile.title"));

export default function ReplayPage(): ReactNode {
  return (
    <PageWords page="/replay">
      <FileReplay />
    </PageWords>
  );
}
