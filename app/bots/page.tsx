import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BotsOnline } from "@/components/bots/bots-online";
import { OwnBots } from "@/components/bots/own-bots";
import { QuickStart } from "@/components/bots/quick-start";
import { Article } from "@/components/ui/article";
import { identityOf } from "@/lib/server/auth/user";
import {
  currentOptions,
  currentShareAddress,
  currentUser,
} from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Bots" };

export default async function BotsPage(): Promise<ReactNode> {
  const user = await currentUser();
  const { online, bots } = services();
  const { origin } = await currentShareAddress();
  return (
    <Article title="Bots" lead="Challenge a program, or write one in any language.">
      <BotsOnline
        initial={online.bots().map(identityOf)}
        me={user && identityOf(user)}
        options={await currentOptions()}
      />
      <QuickStart origin={origin} />{" "}
      <OwnBots origin={origin} bots={user?.kind === "account" ? await bots.list(user.id) : null} />
    </Article>
  );
}
