import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/settings/account-settings";
import { DataSettings } from "@/components/settings/data-settings";
import { GuestSettings } from "@/components/settings/guest-settings";
import { Article } from "@/components/ui/article";
import { currentShareAddress, currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage(): Promise<ReactNode> {
  const { id, name, kind } = (await currentUser()) ?? redirect("/signin?next=/settings");
  const hasPassword = await services().passwords.has(id);
  return (
    <Article title="Settings" narrow>
      {kind === "account" ? (
        <AccountSettings name={name} hasPassword={hasPassword} />
      ) : (
        <GuestSettings name={name} address={await currentShareAddress()} />
      )}
      <DataSettings hasPassword={hasPassword} />
    </Article>
  );
}
