import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WatchList } from "@/components/watch/live-games";
import { pageNumber } from "@/lib/protocol/commands";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Watch" };

interface Props {
  searchParams: Promise<{ page?: string }>;
}

export default async function WatchPage({ searchParams }: Props): Promise<ReactNode> {
  const page = pageNumber.catch(1).parse((await searchParams).page);
  return <WatchList key={page} initial={await services().showcase.page(page)} />;
}
