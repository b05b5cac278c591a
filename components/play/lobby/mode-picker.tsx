"use client";

import { lazy, type ReactNode, Suspense, useId, useState } from "react";
import { useTranslator } from "#use-translator";
import { Sea } from "@/components/board/drawing/sea";
import { describePreset } from "@/components/play/game/rule-words";
import { Dialog } from "@/components/ui/dialog";
import type { ChangeOptions } from "@/lib/client/preferences";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Mode } from "@/lib/rules";
import type { LobbyState } from "@/lib/server/features/lobby/schemas";
import { modeName } from "@/lib/words/names";
import { describeRules } from "../game/rule-words";
import { PICTURED_MODES, pictureOf } from "./mode-pictures";

const RulesEditor = lazy(() => import("./rules-editor"));

const SHOWN_AT_FIRST = 5;

/** From the button that it replaces. */
const takeFocus = (input: HTMLInputElement | null): void => input?.focus();

interface Props {
  readonly options: LobbyOptions;
  readonly waiting: LobbyState["waiting"];
  readonly onChange: ChangeOptions;
  readonly hideLegend?: boolean;
}

export function ModePicker({ options, waiting, onChange, hideLegend }: Props): ReactNode {
  const t = useTranslator();
  const [editing, setEditing] = useState(false);
  const { mode, customRules } = options;
  const name = useId();
  const folded = PICTURED_MODES.slice(SHOWN_AT_FIRST);
  // Once open it stays so, or the page would move under the next press.
  const [opened, open] = useState<"by_press" | "by_choice" | null>(null);
  if (!opened && folded.includes(mode)) open("by_choice");

  function waitingIn(modes: readonly Mode[]): ReactNode {
    const players = modes.reduce(
      (sum, each) => sum + ((each !== "custom" && waiting[each]) || 0),
      0,
    );
    return (
      players > 0 && (
        <span className="absolute -top-1.5 rounded-full bg-aim px-1.5 text-[0.6875rem]/4 font-semibold whitespace-nowrap text-on-strong">
          {" "}
          {t("options.waiting", { players })}
        </span>
      )
    );
  }

  function tile(each: Mode, index: number): ReactNode {
    return (
      <label key={each} className="mode-tile">
        <input
          type="radio"
          name={name}
          checked={each === (editing ? "custom" : mode)}
          onChange={() => choose(each)}
          ref={index === SHOWN_AT_FIRST && opened === "by_press" ? takeFocus : undefined}
        />
        <Sea display={pictureOf(each)} />
        {each === "custom" ? t("options.custom") : modeName(t, each)} {waitingIn([each])}{" "}
      </label>
    );
  }

  function choose(chosen: Mode): void {
    if (chosen === "custom") setEditing(true);
    else onChange({ mode: chosen });
  }

  return (
    <div className="flex flex-col gap-1.5">
      <fieldset disabled={!useHydrated()} className="min-w-0">
        <legend className={hideLegend ? "sr-only" : "eyebrow mb-2"}>{t("options.mode")}</legend>
        <div className="flex flex-wrap gap-(--gap) [--gap:0.25rem] sm:[--gap:0.5rem]">
          {PICTURED_MODES.slice(0, opened ? undefined : SHOWN_AT_FIRST).map(tile)}
          {!opened && (
            <button
              type="button"
              className="mode-tile justify-center border-line text-aim"
              onClick={() => open("by_press")}
            >
              {t("options.moreModes")}
              {waitingIn(folded)}
            </button>
          )}
        </div>
      </fieldset>
      <p className="text-sm/tight text-soft max-sm:min-h-[2lh] sm:text-[0.9375rem]">
        {mode === "custom" ? describeRules(t, customRules) : describePreset(t, mode)}{" "}
        {mode === "custom" && (
          <button type="button" className="link" onClick={() => setEditing(true)}>
            {t("options.editRules")}
          </button>
        )}
      </p>
      {editing && (
        <Suspense>
          <Dialog title={t("editor.title")} wide onClose={() => setEditing(false)}>
            <RulesEditor
              initial={customRules}
              onSave={(rules) => {
                onChange({ mode: "custom", customRules: rules });
                setEditing(false);
              }}
            />
          </Dialog>
        </Suspense>
      )}
    </div>
  );
}
