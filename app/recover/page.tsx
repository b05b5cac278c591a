import type { ReactNode } from "react";
import { RecoverForm } from "@/components/people/auth/recover-form";
import { returnPath } from "@/components/people/auth/return-path";
import { PageWords } from "@/components/site/words/page-words";
import { currentGuestGames, titled } from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("auth.recoverTitle"));

interface Props {
  searchParams: Promise<{ next?: string }>;
}

export default async function RecoverPage({ searchParams }: Props): Promise<ReactNode> {
  return (
    <PageWords page="/recover">
      <RecoverForm guest={await currentGuestGames()} next={returnPath((await searchParams).next)} />
    </PageWords>
  );
}
