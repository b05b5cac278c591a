import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { allPoints, formatCell, type Random, shuffled } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import type { Guest } from "./guest";
import type { Tables } from "./tables";

const HUNTERS = 2;
const TODAY = new Date().toISOString().slice(0, 10);

interface Sighting {
  readonly guest: Guest;
  readonly hunt: HuntView;
}

/**
 * Each hunts a practice fleet, and then today's as one new guest after another. Working out a
 * fleet's par takes longer than a server lives here, so every fleet is drawn before the first kill.
 */
export class Hunters {
  readonly #running: Promise<void>[] = [];
  readonly #finished: Sighting[] = [];
  readonly #progress = new EventEmitter();

  constructor(private readonly tables: Tables) {}

  async open(): Promise<void> {
    await this.#begin({ daily: TODAY });
    while (this.#running.length < HUNTERS) {
      const practice = await this.#begin({ rules: "skirmish" });
      this.#running.push(this.#run(practice, this.tables.forkRandom()));
    }
  }

  async afterAShot(): Promise<void> {
    await once(this.#progress, "shot");
  }

  async finish(): Promise<void> {
    await Promise.all(this.#running);
  }

  async audit(): Promise<string> {
    for (const { guest, hunt } of this.#finished)
      assert.deepEqual(await guest.request("GET", `/hunts/${hunt.id}`), hunt);
    const dailies = this.#finished.filter(({ hunt }) => hunt.daily);
    assert.equal(new Set(dailies.map(({ hunt }) => JSON.stringify(hunt.fleet))).size, 1);
    return `${this.#finished.length} hunts`;
  }

  async #begin(request: object): Promise<Sighting> {
    const guest = await this.tables.newGuest();
    return { guest, hunt: await guest.request<HuntView>("POST", "/hunts", request) };
  }

  async #run(practice: Sighting, random: Random): Promise<void> {
    await this.#huntDown(practice, random);
    do await this.#huntDown(await this.#begin({ daily: TODAY }), random);
    while (!this.tables.isLastRound);
  }

  async #huntDown({ guest, hunt }: Sighting, random: Random): Promise<void> {
    const cells = shuffled(random, allPoints(hunt.rules).map(formatCell));
    for (let fired = 1; !hunt.over; fired++) {
      const shot = { cells: cells.slice(fired - 1, fired) };
      hunt = await guest.request<HuntView>("POST", `/hunts/${hunt.id}/shots`, shot);
      assert.deepEqual(
        hunt.shots.map(({ cell }) => cell),
        cells.slice(0, fired),
      );
      this.#progress.emit("shot");
    }
    this.#finished.push({ guest, hunt });
  }
}
