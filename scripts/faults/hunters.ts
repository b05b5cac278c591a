import assert from "node:assert/strict";
import { allPoints, formatCell, type Random, shuffled } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/protocol";
import type { Player } from "./player";
import type { Tables } from "./tables";

const HUNTERS = 2;
const TODAY = new Date().toISOString().slice(0, 10);

/** Players who hunt today's fleet, and then one practice fleet after another. */
export class Hunters {
  readonly #running: Promise<void>[] = [];
  readonly #lastSeen: { readonly player: Player; readonly hunt: HuntView }[] = [];

  constructor(private readonly tables: Tables) {}

  async open(): Promise<void> {
    while (this.#running.length < HUNTERS)
      this.#running.push(this.#run(await this.tables.newPlayer(), this.tables.forkRandom()));
  }

  async finish(): Promise<void> {
    await Promise.all(this.#running);
  }

  async audit(): Promise<string> {
    for (const { player, hunt } of this.#lastSeen)
      assert.deepEqual(await player.request("GET", `/hunts/${hunt.id}`), hunt);
    const dailies = this.#lastSeen.filter(({ hunt }) => hunt.daily);
    assert.equal(new Set(dailies.map(({ hunt }) => JSON.stringify(hunt.fleet))).size, 1);
    return `${this.#lastSeen.length} hunts`;
  }

  async #run(player: Player, random: Random): Promise<void> {
    let request: object = { daily: TODAY };
    do {
      let hunt = await player.request<HuntView>("POST", "/hunts", request);
      const cells = shuffled(random, allPoints(hunt.rules).map(formatCell));
      for (let fired = 1; !hunt.over; fired++) {
        const shot = { cells: cells.slice(fired - 1, fired) };
        hunt = await player.request<HuntView>("POST", `/hunts/${hunt.id}/shots`, shot);
        assert.deepEqual(
          hunt.shots.map(({ cell }) => cell),
          cells.slice(0, fired),
        );
      }
      this.#lastSeen.push({ player, hunt });
      request = { rules: "skirmish" };
    } while (!this.tables.isLastRound);
  }
}
