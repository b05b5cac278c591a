import type { MetadataRoute } from "next";
import { PAGE_COLOURS } from "@/components/shell/page-colours";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Battleship",
    short_name: "Battleship",
    description: "Play Battleship with a friend or the computer.",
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
