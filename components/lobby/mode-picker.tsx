"use client";

import { lazy, type ReactNode, Suspense, useState } from "react";
import type { ChangeOptions } from "@/lib/client/preferences";
import type { LobbyState } from "@/lib/protocol/lobby";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { type Mode, PRESET_NAMES } from "@/lib/rules";
import { describeRules, MODE_LINES, MODE_NAMES } from "../game/rule-words";
import { Choice, type Option } from "../ui/choice";
import { Dialog } from "../ui/dialog";

const RulesEditor = lazy(() => import("./rules-editor"));

interface Props {
  readonly options: LobbyOptions;
  readonly waiting: LobbyState["waiting"];
  readonly onChange: ChangeOptions;
}

export function ModePicker({ options, waiting, onChange }: Props): ReactNode {
  const [editing, setEditing] = useState(false);
  const { mode, customRules } = options;
  const presets = PRESET_NAMES.map(
    (preset): Option<Mode> => ({
      value: preset,
      label: (
        <>
          {MODE_NAMES[preset]}
          {Boolean(waiting[preset]) && (
            <span className="absolute -top-2.5 right-1 rounded-full bg-aim px-1.5 text-[0.6875rem]/4 font-semibold text-on-strong">
              {" "}
              {waiting[preset]} waiting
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
        legend="Mode"
        hideLegend
        options={[...presets, { value: "custom", label: "Custom…" }]}
        value={editing ? "custom" : mode}
        onChange={choose}
      />
      <p className="text-[0.9375rem] text-soft max-sm:min-h-[2lh]">
        {mode === "custom" ? describeRules(customRules) : MODE_LINES[mode]}{" "}
        {mode === "custom" && (
          <button type="button" className="link" onClick={() => setEditing(true)}>
            Edit rules
          </button>
        )}
      </p>
      {editing && (
        <Suspense>
          <Dialog title="Custom rules" wide onClose={() => setEditing(false)}>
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
