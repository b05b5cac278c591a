import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "@/components/people/auth/return-path";
import { SignUpForm } from "@/components/people/auth/sign-up-form";
import { PageWords } from "@/components/site/words/page-words";
import { isSheltered } from "@/lib/protocol/players";
import { currentCaller, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("common.signUp"));

interface Props {
  searchParams: Promise<{ next?: string; invitation?: string }>;
}

export default async function SignUpPage({ searchParams }: Props): Promise<ReactNode> {
  const { next, invitation = "" } = await searchParams;
  const { accounts, invitations, settings } = services();
  const caller = await currentCaller();
  const user = caller?.banReason ? null : caller?.user;
  if (isSheltered(user)) redirect("/");
  const code = `${invitation}`;
  return (
    <PageWords page="/signup">
      <SignUpForm
        guestName={user?.name}
        hasAccount={user?.kind === "account"}
        next={returnPath(next)}
        providers={accounts.providers}
        invitation={
          settings.membersOnly ? { code, isUsable: await invitations.isUsable(code) } : null
        }
      />
    </PageWords>
  );
}
