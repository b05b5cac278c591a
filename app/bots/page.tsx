import type { ReactNode } from "react";
import { BotsOnline } from "@/components/people/bots/bots-online";
import { OwnBots } from "@/components/people/bots/own-bots";
import { QuickStart } from "@/components/people/bots/quick-start";
import { PageWords } from "@/components/site/words/page-words";
import { Article } from "@/components/ui/article";
import {
  currentOptions,
  currentPlayingAs,
  currentShareAddress,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("bots.title"));

export default async function BotsPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = await currentUser();
  const { bots } = services();
  const { origin } = await currentShareAddress();
  return (
    <PageWords page="/bots">
      <Article title={t("bots.title")} lead={t("bots.lead")}>
        <BotsOnline
          initial={await bots.onlineFor(user?.id ?? null)}
          entrant={await currentPlayingAs()}
          options={await currentOptions()}
        />
        <QuickStart origin={origin} />{" "}
        <OwnBots
          origin={origin}
          bots={user?.kind === "account" ? await bots.ownedBy(user.id) : null}
        />
      </Article>
    </PageWords>
  );
}
