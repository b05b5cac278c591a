"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { Button } from "@/components/ui/button";
import type { Point, Rules } from "@/lib/rules";
import { landOn, pointOf, withRandomLand } from "@/lib/rules";
import { CellPainter } from "./cell-painter";

export function LandFields({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Rules) => void;
}): ReactNode {
  const t = useTranslator();
  const [isPainting, setPainting] = useState(false);
  const paint = (points: readonly Point[]): void => onChange({ ...rules, land: landOn(points) });
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="eyebrow mb-2">{t("editor.land")}</legend>
      <div className="flex flex-wrap gap-2">
        <Button size="small" aria-expanded={isPainting} onClick={() => setPainting(!isPainting)}>
          {t("editor.paintLand")}
        </Button>
        <Button size="small" onClick={() => onChange(withRandomLand(rules, Math.random))}>
          {t("editor.randomMap")}
        </Button>
        <Button size="small" disabled={!rules.land} onClick={() => paint([])}>
          {t("editor.noLand")}
        </Button>
      </div>
      {isPainting && (
        <CellPainter
          label={t("editor.paintLand")}
          display={displayOfLayout(rules, [])}
          points={rules.land?.map(pointOf) ?? []}
          onChange={paint}
        />
      )}
    </fieldset>
  );
}
