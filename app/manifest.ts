import type { MetadataRoute } from "next";
import { PAGE_COLOURS } from "@/components/site/shell/page-colours";
import { currentLocale } from "@/lib/server/main/current-request";

export const dynamic = "force-dynamic";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { code, direction, translator: t } = await currentLocale();
  return {
    lang: code,
    dir: direction,
    name: t("common.siteName"),
    short_name: t("common.siteName"),
    description: t("meta.appDescription"),
    start_url: "/",
    display: "standalone",
    background_color: PAGE_COLOURS.light,
    theme_color: PAGE_COLOURS.light,
    icons: [192, 512].flatMap((side) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/app-icon/${side}`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
