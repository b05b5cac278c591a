import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { GuestSignOut } from "@/components/people/auth/guest-sign-out";
import { PageWords } from "@/components/site/words/page-words";
import { currentGuestGames, titled } from "@/lib/server/main/current-request";
export const generateMetadata = titled((t) => t("shell.signOut"), { robots: "noindex" });

export default async function SignOutPage(): Promise<ReactNode> {
  const guest = (await currentGuestGames()) ?? redirect("/");
  return (
    <PageWords page="/signout">
      <GuestSignOut guest={guest} />
    </PageWords>
  );
}
