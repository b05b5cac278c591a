import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Guide } from "@/components/guide/guide";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "How to play" };

export default function HowToPlayPage(): ReactNode {
  return <Guide claimSeconds={services().settings.claimMs / 1000} />;
}
