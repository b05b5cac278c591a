import { Piscina } from "piscina";
import { modeOf, type Random } from "@/lib/rules";
import { workerUrl } from "../site/package-root";
import { Turns } from "../site/turns";
import { type PlannerTasks, plannerTasks } from "./planner-tasks";

/**
 * A search takes microseconds under a preset, and up to a tenth of a second on a crowded custom
 * board. Those go to a worker thread, where players take turns, so that no other game waits.
 */
export class Planner {
  readonly #worker = new Piscina({
    filename: workerUrl("planner-worker", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10 * 60_000,
    niceIncrement: 10,
  });
  readonly #turns = new Turns();
  readonly #tasks: PlannerTasks;

  constructor(random: Random) {
    this.#tasks = plannerTasks(random);
  }

  async run<Name extends keyof PlannerTasks>(
    forUserId: string,
    name: Name,
    ...values: Parameters<PlannerTasks[Name]>
  ): Promise<ReturnType<PlannerTasks[Name]>> {
    const [rules] = values;
    if (modeOf(rules) !== "custom") return Reflect.apply(this.#tasks[name], undefined, values);
    return this.#turns.take(forUserId, () => this.#worker.run({ name, values }));
  }

  stop(): Promise<void> {
    return this.#worker.destroy();
  }
}
