import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageWords } from "@/components/site/words/page-words";
import { HiddenHunt } from "@/components/train/hunt/hidden-hunt";
import { HuntScreen } from "@/components/train/hunt/hunt-screen";
import { isFailure } from "@/lib/protocol/errors";
import { currentIdentity, currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("meta.hunt"), { robots: "noindex" });

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function HuntPage({ params }: Props): Promise<ReactNode> {
  const me = await currentIdentity();
  const hunt = await services().hunts.viewOrProblem((await params).id, await currentUser());
  if (isFailure(hunt))
    return hunt.error.code === "unknown_hunt" ? notFound() : <HiddenHunt problem={hunt.error} />;
  if (hunt.daily && hunt.player.handle === me?.handle) redirect(`/daily?date=${hunt.daily}`);
  return (
    <PageWords page="/hunt/[id]">
      <HuntScreen key={hunt.id} initial={hunt} me={me} />
    </PageWords>
  );
}
