import type { Metadata } from "next";
import type { ReactNode } from "react";
import { linkPreview } from "@/components/site/preview/link-preview";
import { PageWords } from "@/components/site/words/page-words";
import { DailyScreen } from "@/components/train/hunt/daily-screen";
import { day } from "@/lib/protocol/commands";
import { localDay } from "@/lib/protocol/days";
import {
  currentShareAddress,
  currentTranslator,
  currentUser,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export async function generateMetadata(): Promise<Metadata> {
  const t = await currentTranslator();
  return linkPreview(t, t("daily.title"), t("meta.daily"));
}

interface Props {
  readonly searchParams: Promise<{ date?: string }>;
}

export default async function DailyPage({ searchParams }: Props): Promise<ReactNode> {
  // A date that makes no sense is ignored, so the page still opens.
  const date = day.safeParse((await searchParams).date).data;
  const { origin } = await currentShareAddress();
  const user = await currentUser();
  const { hunts, clock } = services();
  return (
    <PageWords page="/daily">
      <DailyScreen
        key={date}
        date={date}
        guess={date ? null : await hunts.untouchedDaily(user, localDay(clock()))}
        signedIn={user !== null}
        origin={origin}
      />
    </PageWords>
  );
}
