import { redirect } from "next/navigation";
import { currentCaller, titled } from "@/lib/server/main/current-request";
export const generateMetadata = titled((t) => t("shell.banned"), { robots: "noindex" });

/** Where a site for members sends a banned one. The layout says the rest. */
export default async function BannedPage(): Promise<null> {
  if (!(await currentCaller())?.banReason) redirect("/");
  return null;
}
