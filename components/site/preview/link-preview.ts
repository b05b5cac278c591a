import type { Metadata } from "next";
import type { Translator } from "@/lib/words/translator";

export const PICTURE_SIZE = { width: 1200, height: 630 } as const;

/** What a chat app shows for a link. */
export function linkPreview(
  t: Translator,
  title: string,
  description: string,
  picture = "/picture.png",
): Metadata {
  const images = [{ url: picture, ...PICTURE_SIZE, alt: t("meta.picture") }];
  return {
    title,
    description,
    openGraph: { title, description, images, siteName: t("common.siteName"), type: "website" },
    twitter: { card: "summary_large_image" },
  };
}
