import type { ReactNode } from "react";
import { BotsOnline } from "@/components/bots/bots-online";
import { OwnBots } from "@/components/bots/own-bots";
import { QuickStart } from "@/components/bots/quick-start";
import { Article } from "@/components/ui/article";
import { PageWords } from "@/components/words/page-words";
import {
  currentOptions,
  currentPlayingAs,
  currentShareAddress,
  currentUser,
  currentWords,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("bots.title"));

export default async function BotsPage(): Promise<ReactNode> {
  const t = await currentWords();
  const user = await currentUser();
  const { bots } = services();
  const { origin } = await currentShareAddress();
  return (
    <PageWords
      sections={["bots", "challenge", "copy", "editor", "options", "ownName", "rules", "when"]}
    >
      <Article title={t("bots.title")} lead={t("bots.lead")}>
        <BotsOnline
          initial={bots.online()}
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
