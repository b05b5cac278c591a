import { secureRandom } from "../site/ids";
import { type PlannerTasks, plannerTasks } from "./planner-tasks";

const tasks = plannerTasks(secureRandom);

export default function plan({
  name,
  values,
}: {
  name: keyof PlannerTasks;
  values: unknown[];
}): unknown {
  return Reflect.apply(tasks[name], undefined, values);
}
