import type { ReactNode } from "react";
import { OwnWorkshops } from "@/components/events/workshop/own-workshops";
import { BotsOnline } from "@/components/people/bots/bots-online";
import { Ladder } from "@/components/people/bots/ladder";
import { OwnBots } from "@/components/people/bots/own-bots";
import { QuickStart } from "@/components/people/bots/quick-start";
import { PageWords } from "@/components/site/words/page-words";
import { Article } from "@/components/ui/article";
import { isSheltered } from "@/lib/protocol/players";
import { presetName } from "@/lib/protocol/rules-input";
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

interface Props {
  readonly searchParams: Promise<{ rules?: string }>;
}

export default async function BotsPage({ searchParams }: Props): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = await currentUser();
  const { bots, ladder, turnProtocol } = services();
  const mode = presetName.catch("classic").parse((await searchParams).rules);
  const { origin } = await currentShareAddress();
  return (
    <PageWords page="/bots">
      <Article title={t("bots.title")} lead={t("bots.lead")}>
        <BotsOnline
          initial={await bots.onlineFor(user?.id ?? null)}
          entrant={await currentPlayingAs()}
          options={await currentOptions()}
        />
        <Ladder mode={mode} standings={await ladder.standings(mode, user?.id ?? null)} />
        <QuickStart origin={origin} />
        <OwnBots
          origin={origin}
          bots={user?.kind === "account" ? await bots.ownedBy(user.id) : null}
        />
        {!isSheltered(user) && (
          <OwnWorkshops
            signedIn={user !== null}
            own={user ? await turnProtocol.workshops.ownedBy(user.id) : []}
          />
        )}
      </Article>
    </PageWords>
  );
}
