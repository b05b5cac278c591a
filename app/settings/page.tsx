import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/settings/account-settings";
import { DataSettings } from "@/components/settings/data-settings";
import { GuestSettings } from "@/components/settings/guest-settings";
import { Article } from "@/components/ui/article";
import { PageWords } from "@/components/words/page-words";
import { identityOf } from "@/lib/protocol/players";
import {
  currentShareAddress,
  currentUser,
  currentWords,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("common.settings"));

export default async function SettingsPage(): Promise<ReactNode> {
  const t = await currentWords();
  const user = (await currentUser()) ?? redirect("/signin?next=/settings");
  const hasPassword = await services().accounts.hasPassword(user.id);
  return (
    <PageWords sections={["copy", "password", "privateLink", "settings", "share"]}>
      <Article title={t("common.settings")} narrow>
        {user.kind === "account" ? (
          <AccountSettings name={user.name} hasPassword={hasPassword} />
        ) : (
          <GuestSettings guest={identityOf(user)} address={await currentShareAddress()} />
        )}
        <DataSettings hasPassword={hasPassword} />
      </Article>
    </PageWords>
  );
}
