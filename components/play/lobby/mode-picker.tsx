"use client";

import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTranslator } from "#use-translator";
import { describePreset } from "@/components/play/game/rule-words";
import { Choice, type Option } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import type { ChangeOptions } from "@/lib/client/preferences";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { type Mode, PRESET_NAMES } from "@/lib/rules";
import type { LobbyState } from "@/lib/server/features/lobby/schemas";
import { modeName } from "@/lib/words/names";
import { describeRules } from "../game/rule-words";

const RulesEditor = lazy(() => import("./rules-editor"));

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
  const presets = PRESET_NAMES.map(
    (preset): Option<Mode> => ({
      value: preset,
      label: (
        <>
          {modeName(t, preset)}
          {Boolean(waiting[preset]) && (
            <span className="absolute -top-2.5 inset-e-1 rounded-full bg-aim px-1.5 text-[0.6875rem]/4 font-semibold text-on-strong">
              {" "}
              {t("options.waiting", { players: waiting[preset] ?? 0 })}
            </span>
          )}
        </>
      ),
    }),
  );

  function choose(chosen: Mode): void {
    if (chosen === "custom") setEditing(true);
    else onChange({ mode: chosen });
  }

  return (
    <div className="flex flex-col gap-2.5">
      <Choice
        legend={t("options.mode")}
        hideLegend={hideLegend}
        options={[...presets, { value: "custom", label: t("options.custom") }]}
        value={editing ? "custom" : mode}
        onChange={choose}
      />
      <p className="text-[0.9375rem]/snug text-soft max-sm:min-h-[2lh]">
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
