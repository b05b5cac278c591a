import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ContinueHere } from "@/components/auth/continue-here";
import { returnPath } from "@/components/auth/return-path";
import { currentGuestGames, currentIdentity } from "@/lib/server/site/current-request";

export const metadata: Metadata = { title: "Continue here", robots: "noindex" };

interface Props {
  searchParams: Promise<{ next?: string }>;
}

export default async function ContinuePage({ searchParams }: Props): Promise<ReactNode> {
  return (
    <ContinueHere
      guest={await currentGuestGames()}
      me={await currentIdentity()}
      next={returnPath((await searchParams).next)}
    />
  );
}
