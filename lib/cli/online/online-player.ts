import { ERROR_STATUSES, isFailure } from "@/lib/protocol/errors";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import { advanceView } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";
import { hasWon, PRESETS, recordShip, rivalOf } from "@/lib/rules";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import type { StartError } from "@/lib/server/platform/start-error";
import type { ProgramFlags } from "../programs/program";
import { Program } from "../programs/program";
import {
  askForFleet,
  askForMove,
  bodyOf,
  illegalShot,
  knownBoardIn,
  placed,
  placeRequest,
} from "../programs/requests";
import type { Site } from "./site";
import { orStop } from "./site";

/** Plays a program's games on a site. One process serves them all, a line at a time. */
export class OnlinePlayer {
  #program: Program;
  readonly #line = new KeyedQueue();

  constructor(
    private readonly site: Site,
    private readonly flags: ProgramFlags,
  ) {
    this.#program = new Program(flags);
  }

  /** So that a mistyped command loses no game. */
  async checkThatItRuns(): Promise<void> {
    await askForFleet(this.#program, PRESETS.classic).catch((error) => {
      throw placed(
        error,
        "Asked for a fleet before going online",
        this.flags.program,
        "No game was begun.",
      );
    });
  }

  /** Until the game is over. A fault of the program's resigns this game alone. */
  async play(gameId: string): Promise<void> {
    const path = `/games/${gameId}`;
    const done = new Set<string>();
    let view: View | undefined;
    for await (const line of this.site.follow<View | ViewerEvent>(`${path}/stream`)) {
      if (!line) continue;
      view = "phase" in line ? line : view && advanceView(view, line);
      if (!view || view.seat === null) return;
      if (view.outcome)
        return console.log(`${describeEnd(view, view.seat)} ${this.site.origin}/game/${gameId}`);
      const step = stepDue(view, view.seat);
      if (!step || done.has(step)) continue;
      done.add(step);
      await this.#take(step, view, view.seat);
    }
  }

  /** The step names the command, so the site does it once however often it is sent. */
  async #take(step: string, view: View, seat: Seat): Promise<void> {
    const { id, rules, phase } = view;
    let request = "";
    const ask = (question: (program: Program) => Promise<object>): Promise<object> =>
      this.#line.take("", () =>
        question(this.#program).catch((error) => {
          void this.#program.close();
          this.#program = new Program(this.flags);
          throw error;
        }),
      );
    try {
      const body = await ask(async (program) => {
        if (phase === "battle") {
          const board = knownBoardIn(view, seat);
          request = board.request;
          return bodyOf(await askForMove(program, board));
        }
        request = placeRequest(rules);
        const ships = await askForFleet(program, rules);
        return ships ? { ships: ships.map(recordShip) } : { random: true };
      });
      const answer = await this.site.call(
        "POST",
        `/games/${id}/${phase === "battle" ? "shots" : "fleet"}`,
        { ...body, commandId: step },
      );
      if (!isFailure(answer)) return;
      const status = ERROR_STATUSES[answer.error.code];
      if (status === 422) throw illegalShot(answer.error.message);
      // With 409 the game has ended meanwhile, as its stream is about to say.
      if (status !== 409) orStop(answer);
    } catch (error) {
      const fault = placed(
        error,
        `${this.site.origin}/game/${id}, ${step}`,
        this.flags.program,
        `That game is resigned. To replay the fault, send it this line:\n${request}`,
      );
      if (fault === error) throw error;
      console.error((fault as StartError).message);
      await this.site.call("POST", `/games/${id}/resign`, { commandId: "resign" });
    }
  }
}

function stepDue({ phase, turn, players }: View, seat: Seat): string | null {
  const own = players[seat];
  if (phase === "placing" && !own?.ready) return "placing";
  return own && turn?.seat === seat ? `turn ${own.turns.length + 1}` : null;
}

function describeEnd(view: View, seat: Seat): string {
  const rival = view.players[rivalOf(view, seat)]?.name ?? "nobody";
  if (view.outcome?.winner === null) return `The game against ${rival} was called off.`;
  return `${hasWon(view.outcome, seat) ? "Won" : "Lost"} against ${rival}.`;
}
