"use client";

import { Bookmark, FlipHorizontal2, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { lazy, Suspense } from "react";
import { useTranslator } from "#use-translator";
import { useMe } from "@/components/site/shell/me";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import type { Rules, ShipPosition } from "@/lib/rules";
import { hasShapes } from "@/lib/rules";
import { reorient, reorientAll } from "./arrange";

const SavedLayouts = lazy(() => import("./saved-layouts"));

interface Props {
  readonly rules: Rules;
  readonly layout: readonly ShipPosition[];
  readonly selected: number | null;
  /** False on a shared device, where its owner's favourite layouts are none of the other player's business. */
  readonly offersSaved: boolean;
  /** For a change to one ship, and to all of them. */
  readonly onChange: (layout: readonly ShipPosition[]) => void;
  readonly onReplace: (layout: readonly ShipPosition[]) => void;
  /** Says why a button did nothing. */
  readonly onHint: (hint: string) => void;
}

const ICONS = { turn: <RotateCw size={15} />, mirror: <FlipHorizontal2 size={15} /> };

export function LayoutTools({
  rules,
  layout,
  selected,
  offersSaved,
  onChange,
  onReplace,
  onHint,
}: Props): ReactNode {
  const t = useTranslator();
  const me = useMe();
  const shaped = selected !== null && rules.fleet[selected]?.shape ? selected : null;
  return (
    <div className="flex w-full flex-wrap gap-1.5 *:flex-auto *:gap-1 *:px-1.5">
      {hasShapes(rules) && (
        <Button
          size="small"
          onClick={() =>
            shaped === null
              ? onHint(t("placement.chooseShaped"))
              : onChange(layout.with(shaped, reorient(rules, layout, shaped, "mirror")))
          }
        >
          {t("placement.mirrorShip")}
        </Button>
      )}
      {(["turn", "mirror"] as const).map((change) => {
        const changed = reorientAll(rules, layout, change);
        return (
          <Button
            key={change}
            size="small"
            onClick={() => (changed ? onReplace(changed) : onHint(t("placement.landInTheWay")))}
          >
            {!hasShapes(rules) && ICONS[change]}
            {t(`placement.all.${change}`)}
          </Button>
        );
      })}
      {offersSaved && me && (
        <DialogButton
          size="small"
          title={t("saved.layouts")}
          label={
            <>
              {!hasShapes(rules) && <Bookmark size={15} />}
              {t("saved.layouts")}
            </>
          }
        >
          {(close) => (
            <Suspense>
              <SavedLayouts
                rules={rules}
                layout={layout}
                onUse={(chosen) => {
                  onReplace(chosen);
                  close();
                }}
              />
            </Suspense>
          )}
        </DialogButton>
      )}
    </div>
  );
}
