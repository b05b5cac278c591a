import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageWords } from "@/components/site/words/page-words";
import { HuntReview } from "@/components/train/hunt/hunt-review";
import { isFailure } from "@/lib/protocol/errors";
import { currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("meta.review"), { robots: "noindex" });

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function HuntReviewPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const user = await currentUser();
  const hunt = await services().hunts.viewOrProblem(id, user);
  if (isFailure(hunt) || !hunt.over) redirect(`/hunt/${id}`);
  return (
    <PageWords page="/hunt/[id]/review">
      <HuntReview key={id} hunt={hunt} isOwn={hunt.player.handle === user?.handle} />
    </PageWords>
  );
}
