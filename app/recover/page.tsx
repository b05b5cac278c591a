import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RecoverForm } from "@/components/auth/recover-form";
import { returnPath } from "@/components/auth/return-path";
import { currentGuestGames } from "@/lib/server/site/current-request";

export const metadata: Metadata = { title: "Set a new password" };

interface Props {
  searchParams: Promise<{ next?: string }>;
}

export default async function RecoverPage({ searchParams }: Props): Promise<ReactNode> {
  return (
    <RecoverForm guest={await currentGuestGames()} next={returnPath((await searchParams).next)} />
  );
}
