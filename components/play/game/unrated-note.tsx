import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { FEWEST_TURNS, MOST_RATED_A_DAY, type View } from "@/lib/protocol/view";

export function UnratedNote({
  view: { whyUnrated },
  className,
}: {
  view: View;
  className: string;
}): ReactNode {
  const t = useTranslator();
  if (!whyUnrated) return null;
  return (
    <p className={`text-sm ${className}`}>
      {t(`rating.unmoved.${whyUnrated}`, { turns: FEWEST_TURNS, most: MOST_RATED_A_DAY })}
    </p>
  );
}
