import type { ReactNode } from "react";
import { returnPath } from "@/components/people/auth/return-path";
import { SignUpForm } from "@/components/people/auth/sign-up-form";
import { PageWords } from "@/components/site/words/page-words";
import { currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("common.signUp"));

interface Props {
  searchParams: Promise<{ next?: string }>;
}

export default async function SignUpPage({ searchParams }: Props): Promise<ReactNode> {
  const { next } = await searchParams;

  const user = await currentUser();
  return (
    <PageWords page="/signup">
      <SignUpForm
        guestName={user?.name}
        hasAccount={user?.kind === "account"}
        next={returnPath(next)}
        providers={services().accounts.providers}
      />
    </PageWords>
  );
}
