import type { Metadata } from "next";

export const PICTURE_SIZE = { width: 1200, height: 630 } as const;

/** What a chat app shows for a link. */
export function unfurl(title: string, description: string, picture = "/picture.png"): Metadata {
  const images = [{ url: picture, ...PICTURE_SIZE, alt: "Two Battleship boards" }];
  return {
    title,
    description,
    openGraph: { title, description, images, siteName: "Battleship", type: "website" },
    twitter: { card: "summary_large_image" },
  };
}
