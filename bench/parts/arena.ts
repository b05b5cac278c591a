import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import type { PlayerNotice } from "@/lib/protocol/notice";
import type { Snapshot } from "@/lib/protocol/socket";
import { advanceView, type View, type ViewerEvent } from "@/lib/protocol/view";
import { allPoints, formatCell, PRESETS, shuffled } from "@/lib/rules";
import { makeMany, millisecondsOf, quantile, report, residentMegabytes } from "../figures";
import { newSite, whileRunning } from "../targets/servers";
import { newGuest, post } from "../targets/site";
import { Wire } from "../wire";

const PLAYERS = 500;
const MINUTES = 3;
/** A turn takes between a half and one and a half of this. */
const THINKING_MS = 700;

interface Times {
  readonly shots: number[];
  readonly waits: number[];
  readonly standings: number[];
}

/** Plays whatever game it is told of, and reads the standings after each, as a browser does. */
class Entrant {
  readonly #news = new EventEmitter();
  #offered: string | undefined;
  #view: View | undefined;
  #early: ViewerEvent[] = [];

  constructor(
    readonly wire: Wire,
    private readonly times: Times,
  ) {
    wire.hear = (name, message) => {
      const { notices }: { notices?: PlayerNotice[] } = Object(message);
      if (notices) this.#offered = notices.find(({ phase }) => phase === "placing")?.gameId;
      if (name === "event") this.#early.push(message as ViewerEvent);
      this.#news.emit("news");
    };
  }

  async playOn(readStandings: () => Promise<unknown>): Promise<never> {
    for (let endedAt: number | undefined; ; endedAt = performance.now()) {
      while (!this.#offered || this.#offered === this.#view?.id) await once(this.#news, "news");
      if (endedAt) this.times.waits.push(performance.now() - endedAt);
      await this.#play(this.#offered);
      void millisecondsOf(readStandings).then(
        (ms) => this.times.standings.push(ms),
        () => {},
      );
    }
  }

  async #play(gameId: string): Promise<void> {
    const untried = shuffled(Math.random, allPoints(PRESETS.skirmish).map(formatCell));
    await this.wire.ask("watch_notices", { lookingAt: gameId });
    this.#view = ((await this.wire.ask("watch", { gameId })) as Snapshot).view;
    await this.wire.ask("command", { gameId, type: "place", random: true });
    for (let view = this.#caughtUp(this.#view); !view.outcome; view = this.#caughtUp(view)) {
      if (view.turn?.seat !== view.seat) {
        await once(this.#news, "news");
        continue;
      }
      await pause(THINKING_MS * (0.5 + Math.random()));
      const shot = { gameId, type: "fire", cells: untried.splice(0, 1) };
      this.times.shots.push(await millisecondsOf(() => this.wire.ask("command", shot)));
    }
    await this.wire.ask("unwatch", { gameId });
  }

  #caughtUp(view: View): View {
    return this.#early
      .splice(0)
      .filter(({ version }) => version > view.version)
      .reduce(advanceView, view);
  }
}

export async function arena(): Promise<void> {
  const site = newSite();
  const times: Times = { shots: [], waits: [], standings: [] };
  await whileRunning([site], async () => {
    const guest = (): Promise<string> => newGuest(site.origin);
    const organiser = await guest();
    const terms = { name: "Crowd", format: "arena", rules: "skirmish", minutes: MINUTES + 1 };
    const path = `/tournaments/${(await post<{ id: string }>(site.origin, "/tournaments", organiser, terms)).id}`;
    const entrants = await makeMany(PLAYERS, async () => {
      const token = await guest();
      await post(site.origin, `${path}/join`, token);
      const entrant = new Entrant(await Wire.open(site.origin, { token }), times);
      await entrant.wire.ask("watch_notices", {});
      return entrant;
    });
    const readStandings = async (): Promise<unknown> =>
      (await fetch(`${site.origin}/api/v1${path}`)).text();
    const playing = entrants.map((entrant) => entrant.playOn(readStandings));
    const label = `Arena of ${PLAYERS}:`;
    report(
      `${label} starting`,
      await millisecondsOf(() => post(site.origin, `${path}/start`, organiser)),
      "ms",
      0,
    );
    await Promise.race([pause(MINUTES * 60_000), ...playing]);
    report(`${label} games finished in ${MINUTES} minutes`, times.standings.length / 2, "", 0);
    for (const [name, values] of Object.entries({
      "a shot's answer": times.shots,
      "wait for the next game": times.waits,
      "the standings": times.standings,
    })) {
      report(
        `${label} ${name}, median`,
        quantile(values, 0.5),
        `ms (p99 ${quantile(values, 0.99).toFixed(0)})`,
        0,
      );
    }
    report(`${label} memory`, residentMegabytes(site.pid), "MB", 0);
    for (const { wire } of entrants) wire.close();
  });
}
