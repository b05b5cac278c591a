"use client";

import type { ReactNode } from "react";
import type { ChangeOptions } from "@/lib/client/preferences";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { LEVEL_NAMES, type Level } from "@/lib/rules";
import { clockName } from "../game/rule-words";
import { Button } from "../ui/button";
import { Choice, type Option } from "../ui/choice";
import { DialogButton } from "../ui/dialog-button";

const LEVEL_OPTIONS: readonly Option<Level>[] = [
  { value: "cadet", label: "Cadet", hint: "Hunts at random and follows up its hits." },
  { value: "captain", label: "Captain", hint: "Searches in a pattern and follows a line of hits." },
  {
    value: "admiral",
    label: "Admiral",
    hint: "Works out where ships can be, and learns where you like to hide them.",
  },
];

const CLOCK_OPTIONS: readonly Option<number | null>[] = [
  { value: null, label: "None", hint: "Play at your own pace, over days if you like." },
  ...[15, 30, 60, 120].map((seconds) => ({
    value: seconds,
    label: seconds < 60 ? `${seconds} s` : `${seconds / 60} min`,
    hint: "A player who runs out of time loses.",
  })),
];

const FIRST_OPTIONS: readonly Option<LobbyOptions["first"]>[] = [
  { value: "random", label: "Toss a coin" },
  { value: "me", label: "Me" },
  { value: "opponent", label: "Opponent" },
];

const LISTED_OPTIONS: readonly Option<boolean>[] = [
  { value: false, label: "Those with the link" },
  { value: true, label: "Anyone", hint: "The game is listed in the lobby while it runs." },
];

const RATED_OPTIONS: readonly Option<boolean>[] = [
  { value: false, label: "Casual" },
  { value: true, label: "Rated", hint: "Your friend needs an account. Custom rules stay casual." },
];

interface Props {
  readonly options: LobbyOptions;
  /** Only an account can play a rated game. */
  readonly mayRate: boolean;
  readonly showLevel?: boolean;
  readonly onChange: ChangeOptions;
}

/** The remembered options in a line, and the way to change them. */
export function OptionsSummary({ options, mayRate, showLevel = true, onChange }: Props): ReactNode {
  const { level, turnSeconds, first, listed, rated } = options;
  const firstShot = { random: null, me: "you fire first", opponent: "they fire first" }[first];
  const parts = [
    showLevel && LEVEL_NAMES[level],
    clockName(turnSeconds),
    firstShot,
    listed && "listed",
    mayRate && rated && "rated invites",
  ];
  return (
    <div className="flex flex-wrap items-center text-[0.9375rem] text-soft">
      <span>{parts.filter(Boolean).join(" · ")} ·</span>
      <DialogButton
        tone="quiet"
        size="small"
        className="px-1.5! text-[0.9375rem]! text-aim!"
        label="Change"
        title="Game options"
      >
        {(close) => (
          <>
            {showLevel && (
              <Choice
                legend="Computer"
                options={LEVEL_OPTIONS}
                value={level}
                onChange={(value) => onChange({ level: value })}
              />
            )}
            <Choice
              legend="Time for each turn (Quick play always has 1 min)"
              options={CLOCK_OPTIONS}
              value={turnSeconds}
              onChange={(value) => onChange({ turnSeconds: value })}
            />
            <Choice
              legend="First shot"
              options={FIRST_OPTIONS}
              value={first}
              onChange={(value) => onChange({ first: value })}
            />
            <Choice
              legend="Who can watch"
              options={LISTED_OPTIONS}
              value={listed}
              onChange={(value) => onChange({ listed: value })}
            />
            {mayRate && (
              <Choice
                legend="Invites and challenges"
                options={RATED_OPTIONS}
                value={rated}
                onChange={(value) => onChange({ rated: value })}
              />
            )}
            <Button tone="primary" onClick={close}>
              Done
            </Button>
          </>
        )}
      </DialogButton>
    </div>
  );
}
