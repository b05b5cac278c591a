import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/people/settings/account-settings";
import { DataSettings } from "@/components/people/settings/data-settings";
import { EmblemSettings } from "@/components/people/settings/emblem-settings";
import { GuestSettings } from "@/components/people/settings/guest-settings";
import { ReachChoice } from "@/components/people/settings/reach-choice";
import { BlockSettings, ChatSettings } from "@/components/people/settings/safety-settings";
import { PageWords } from "@/components/site/words/page-words";
import { Article, Section } from "@/components/ui/article";
import { identityOf, isSheltered } from "@/lib/protocol/players";
import {
  currentCaller,
  currentShareAddress,
  currentTranslator,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import type { User } from "@/lib/server/platform/users";

export const generateMetadata = titled((t) => t("common.settings"));

export default async function SettingsPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  const { user, banReason } = (await currentCaller()) ?? redirect("/signin?next=/settings");
  const isInCare = isSheltered(user) && (await services().groups.of(user.id)).groups.length > 0;
  const hasPassword = await services().accounts.hasPassword(user.id);
  return (
    <PageWords page="/settings">
      <Article title={t("common.settings")} narrow>
        {!banReason && <PlayerSettings user={user} hasPassword={hasPassword} isInCare={isInCare} />}
        <DataSettings hasPassword={hasPassword} mayDelete={!isInCare} />
      </Article>
    </PageWords>
  );
}

async function PlayerSettings({
  user,
  hasPassword,
  isInCare,
}: {
  isInCare: boolean;
  user: User;
  hasPassword: boolean;
}): Promise<ReactNode> {
  const t = await currentTranslator();
  return (
    <>
      {user.kind === "account" && <AccountSettings name={user.name} hasPassword={hasPassword} />}
      {user.kind === "guest" && (
        <GuestSettings guest={identityOf(user)} address={await currentShareAddress()} />
      )}
      <EmblemSettings me={identityOf(user)} />
      <Section
        title={t("reach.title")}
        lead={isSheltered(user) && t(isInCare ? "reach.sheltered" : "group.childAlone")}
      >
        {!isSheltered(user) && (
          <ReachChoice
            chosen={
              (await services().privacy.choiceOf(user.id)) ??
              (user.kind === "guest" ? "people" : null)
            }
          />
        )}
      </Section>
      <ChatSettings {...(await services().chat.levelsOf(user.id))} />
      <BlockSettings blocked={await services().blocks.list(user.id)} />
    </>
  );
}
