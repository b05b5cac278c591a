"use client";

import type { ReactNode } from "react";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { NewGameInput } from "@/lib/protocol/commands";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { Button } from "../ui/button";
import { ProblemText } from "../ui/problem-text";
import { OptionsSummary } from "./options-summary";

interface Props {
  readonly signedIn: boolean;
  readonly initialOptions: LobbyOptions;
}

export function PlayPanel({ signedIn, initialOptions }: Props): ReactNode {
  const [options, changeOptions] = useLobbyOptions(initialOptions);
  const { busy, problem, enter } = useEnterGame(signedIn);

  function play(opponent: NewGameInput["opponent"]): void {
    const { first, turnSeconds } = options;
    void enter("/games", { opponent, first, turnSeconds });
  }

  return (
    <section className="flex flex-col gap-4">
      <h1 className="text-[1.75rem]/[1.15] font-bold tracking-tight sm:text-4xl/[1.15] lg:text-5xl/[1.12]">
        Find their fleet
        <br />
        before they find yours.
      </h1>
      <p className="text-soft sm:text-lg">No sign-up needed.</p>
      <div className="mt-1 grid grid-cols-2 gap-2.5 sm:flex sm:flex-wrap">
        <Button
          tone="primary"
          size="large"
          className="max-sm:px-2"
          disabled={busy}
          onClick={() => play("invite")}
        >
          Invite a friend
        </Button>
        <Button
          size="large"
          className="max-sm:px-2"
          disabled={busy}
          onClick={() => play({ computer: options.level })}
        >
          Play the computer
        </Button>
      </div>
      <ProblemText problem={problem} />
      <OptionsSummary options={options} onChange={changeOptions} />
    </section>
  );
}
