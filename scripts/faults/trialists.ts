import assert from "node:assert/strict";
import { allPoints, formatCell, PRESETS } from "@/lib/rules";
import { LADDER_FLEETS } from "@/lib/server/features/ladder/protocol";
import type { LadderStanding, TrialAnswer } from "@/lib/server/features/ladder/schemas";
import type { Guest } from "./guest";
import type { Tables } from "./tables";

const HUNTS = 5;
const CELLS = allPoints(PRESETS.skirmish).map(formatCell);

/** A bot plays trial after trial, and its ladder entry must be what it was told. */
export class Trialist {
  readonly #turns: number[] = [];
  #bot: Guest | undefined;
  #running: Promise<void> | undefined;

  constructor(private readonly tables: Tables) {}

  async open(): Promise<void> {
    this.#bot = await this.tables.newPlayer({ bot: true });
    this.#running = this.#run(this.#bot);
  }

  async finish(): Promise<void> {
    await this.#running;
  }

  async audit(): Promise<string> {
    const ladder = await this.#bot?.request<{ standings: LadderStanding[] }>(
      "GET",
      "/ladder?rules=skirmish",
    );
    const [standing] = ladder?.standings ?? [];
    const counted = this.#turns.slice(-LADDER_FLEETS.counted);
    assert.equal(standing?.fleets, counted.length);
    assert.equal(
      Math.round(standing.mean * counted.length),
      counted.reduce((sum, turns) => sum + turns),
    );
    return `${this.#turns.length} hunts in trials`;
  }

  async #run(bot: Guest): Promise<void> {
    do {
      let trial = await bot.request<TrialAnswer>("POST", "/trials", {
        rules: "skirmish",
        hunts: HUNTS,
      });
      for (let round = 1; trial.hunts.some((hunt) => hunt?.shotsDue); round++) {
        const cells = CELLS.slice(round - 1, round);
        const moves = trial.hunts.map((hunt) => (hunt?.shotsDue ? { cells } : null));
        trial = await bot.request<TrialAnswer>("POST", `/trials/${trial.id}/rounds`, {
          round,
          moves,
        });
        for (const hunt of trial.hunts.filter((each) => each !== null)) {
          assert.deepEqual(
            hunt.shots.map(({ cell }) => cell),
            cells,
          );
          if (hunt.shotsDue === 0) this.#turns.push(round);
        }
      }
    } while (!this.tables.isLastRound);
  }
}
