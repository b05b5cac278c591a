import type { ReactNode } from "react";
import { About } from "@/components/host/about/about";
import { currentTranslator, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import manifest from "@/package.json";

export const generateMetadata = titled((t) => t("shell.about"));

export default async function AboutPage(): Promise<ReactNode> {
  const { contact, houseRules, backups } = services().settings;
  return (
    <About
      site={(await currentTranslator())("common.siteName")}
      contact={contact}
      houseRules={houseRules}
      backupsKept={backups?.keep ?? 0}
      version={manifest.version}
    />
  );
}
