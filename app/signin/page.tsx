import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "@/components/people/auth/return-path";
import { SignInForm } from "@/components/people/auth/sign-in-form";
import { PageWords } from "@/components/site/words/page-words";
import { currentGuestGames, currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("common.signIn"));

interface Props {
  searchParams: Promise<{ next?: string; callbackUrl?: string; error?: string }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const { error, callbackUrl = "", ...query } = await searchParams;
  // After a failure at an outside provider, next-auth names the page that was wanted in its own way.
  const next = returnPath(query.next ?? URL.parse(callbackUrl)?.pathname);
  if ((await currentUser())?.kind === "account") redirect(next);
  return (
    <PageWords page="/signin">
      <SignInForm
        guest={await currentGuestGames()}
        next={next}
        providers={services().accounts.providers}
        failed={error !== undefined}
        membersOnly={services().settings.membersOnly}
      />
    </PageWords>
  );
}
