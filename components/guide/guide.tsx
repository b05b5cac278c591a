import type { ReactNode } from "react";
import { PRESET_NAMES, PRESETS } from "@/lib/rules";
import { FleetStrip } from "../board/fleet-strip";
import { MODE_LINES, MODE_NAMES } from "../game/rule-words";
import { Article, Section } from "../ui/article";
import { ButtonLink } from "../ui/button-link";
import { Legend } from "./legend";

export function Guide({ claimSeconds }: { claimSeconds: number }): ReactNode {
  return (
    <Article
      title="How to play"
      lead="Hide your ships, then take turns firing at your opponent’s waters. A ship sinks when every cell of it is hit, and the first to sink a whole fleet wins."
    >
      <Section title="The modes">
        <ul className="grid gap-3 sm:grid-cols-2">
          {PRESET_NAMES.map((preset) => (
            <li key={preset} className="card flex flex-col gap-2 p-4">
              <h3 className="font-bold">{MODE_NAMES[preset]}</h3>
              <p className="flex-1 text-[0.9375rem] text-soft">{MODE_LINES[preset]}</p>
              <FleetStrip label="The fleet" ships={PRESETS[preset].fleet} className="text-sm" />
            </li>
          ))}
        </ul>
        <p>
          With <b>Custom</b> you choose the board, the fleet and every rule, to play a friend or the
          computer the way you grew up with.
        </p>
      </Section>
      <Section title="Reading the board">
        <Legend />
        <p>
          A sinking names the ship but not where it lay. Its wreck is drawn once your shots leave
          only one place for it.
        </p>
      </Section>
      <Section title="Controls">
        <ul className="flex list-disc flex-col gap-1.5 pl-5">
          <li>
            <b>Mouse:</b> drag a ship to move it and click to turn it. Click a cell to fire.
          </li>
          <li>
            <b>Touch:</b> a tap aims, and a second tap or the button fires. On a large board, arrows
            correct your aim.
          </li>
          <li>
            <b>Keyboard:</b> use the arrows, or type a cell such as B7. That moves a ship or your
            aim. R turns a ship, and Enter fires.
          </li>
          <li>
            <b>Volleys:</b> mark each target, pick one again to unmark it, and fire them together.
          </li>
        </ul>
      </Section>
      <Section title="Clocks">
        <p>
          Quick play gives you a minute a turn, and running out loses. If the player to move has
          been gone for {claimSeconds} seconds, the other may claim the game. Without a clock, play
          over days if you like: a game closes only after 30 days without a move.
        </p>
      </Section>
      <ButtonLink href="/" tone="primary" className="self-start">
        Play a game
      </ButtonLink>
    </Article>
  );
}
