import type { ReactNode } from "react";
import { CardSignIn } from "@/components/people/auth/card-sign-in";
import { PageWords } from "@/components/site/words/page-words";
import { identityOf } from "@/lib/protocol/players";
import { currentCaller, titled } from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("shell.card"), { robots: "noindex" });

export default async function CardPage(): Promise<ReactNode> {
  const caller = await currentCaller();
  return (
    <PageWords page="/card">
      <CardSignIn current={caller && identityOf(caller.user)} />
    </PageWords>
  );
}
