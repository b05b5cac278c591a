import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/settings/account-settings";
import { DataSettings } from "@/components/settings/data-settings";
import { GuestSettings } from "@/components/settings/guest-settings";
import { BlockSettings, ChatSettings } from "@/components/settings/safety-settings";
import { Article } from "@/components/ui/article";
import { PageWords } from "@/components/words/page-words";
import { identityOf } from "@/lib/protocol/players";
import {
  currentCaller,
  currentShareAddress,
  currentWords,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import type { User } from "@/lib/server/platform/users";

export const generateMetadata = titled((t) => t("common.settings"));

export default async function SettingsPage(): Promise<ReactNode> {
  const t = await currentWords();
  const { user, banReason } = (await currentCaller()) ?? redirect("/signin?next=/settings");
  const hasPassword = await services().accounts.hasPassword(user.id);
  return (
    <PageWords sections={["copy", "password", "privateLink", "settings", "share"]}>
      <Article title={t("common.settings")} narrow>
        {!banReason && <PlayerSettings user={user} hasPassword={hasPassword} />}
        <DataSettings hasPassword={hasPassword} />
      </Article>
    </PageWords>
  );
}

async function PlayerSettings({
  user,
  hasPassword,
}: {
  user: User;
  hasPassword: boolean;
}): Promise<ReactNode> {
  return (
    <>
      {user.kind === "account" ? (
        <AccountSettings name={user.name} hasPassword={hasPassword} />
      ) : (
        <GuestSettings guest={identityOf(user)} address={await currentShareAddress()} />
      )}
      <ChatSettings {...(await services().chat.levelsOf(user.id))} />
      <BlockSettings blocked={await services().blocks.list(user.id)} />
    </>
  );
}
