import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { WorkshopScreen } from "@/components/events/workshop/workshop-screen";
import { PageWords } from "@/components/site/words/page-words";
import { currentShareAddress, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("workshop.title"), { robots: "noindex" });

interface Props {
  readonly params: Promise<{ code: string }>;
}

export default async function WorkshopPage({ params }: Props): Promise<ReactNode> {
  const { workshops } = services().turnProtocol;
  const { code } = (await workshops.named((await params).code)) ?? notFound();
  return (
    <PageWords page="/workshops/[code]">
      <WorkshopScreen
        key={code}
        initial={await workshops.view(code)}
        origin={(await currentShareAddress()).origin}
      />
    </PageWords>
  );
}
