import type { ReactNode } from "react";
import { Guide } from "@/components/train/guide/guide";
import { titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("guide.title"));

export default function HowToPlayPage(): ReactNode {
  return <Guide claimSeconds={services().settings.claimMs / 1000} />;
}
