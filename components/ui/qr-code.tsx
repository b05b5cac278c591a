import type { ReactNode } from "react";
import { encode } from "uqr";
import { useTranslator } from "#use-translator";

/** Dark on white in either theme, since some cameras cannot read it inverted. */
export default function QrCode({ text }: { text: string }): ReactNode {
  const t = useTranslator();
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={t("share.qrPicture")}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-full rounded-lg bg-[#fff]"
    >
      <path d={squares.join("")} fill="#0b1622" />
    </svg>
  );
}
