import {
  type Command,
  decide,
  forEachSeat,
  isRefusal,
  type Moment,
  rematchSetup,
  type Setup,
} from "@/lib/rules";
import { levelOf } from "../auth/user";
import { whyUnrated } from "../ratings/eligibility";
import type { Planner } from "./planner";
import { foldLog, type Particulars, type StoredGame, withEntry } from "./stored-game";

/** A game that is not yet stored, with its players seated and any computer's fleet placed. */
export async function openGame(
  particulars: Particulars,
  setup: Setup,
  moment: Moment,
  planner: Planner,
): Promise<StoredGame> {
  const [host, friend] = particulars.occupants;
  const commands: Command[] = friend ? [{ type: "join" }] : [];
  const level = levelOf(friend);
  if (level) {
    const placements = await planner.run(`${host?.id}`, "drawFleet", setup.rules, level);
    commands.push({ type: "place", seat: 1, placements });
  }
  const entries = [{ event: { type: "created", ...setup } as const, commandKey: null }];
  const created = foldLog({
    ...particulars,
    revision: 0,
    lessons: [],
    ratings: null,
    movedAt: moment.now,
    entries,
  });
  return commands.reduce((stored, command) => {
    const event = decide(stored.game, command, moment);
    if (isRefusal(event)) throw new Error(event.message);
    return withEntry(stored, { event, commandKey: null }, moment.now);
  }, created);
}

export function openRematch(
  earlier: StoredGame,
  id: string,
  moment: Moment,
  planner: Planner,
): Promise<StoredGame> {
  const { game, occupants, listed, paced } = earlier;
  const series = forEachSeat(
    (seat) => (earlier.series?.[seat] ?? 0) + (game.outcome?.winner === seat ? 1 : 0),
  );
  const rated = earlier.rated && whyUnrated(game.rules, occupants) === null;
  const particulars: Particulars = {
    id,
    origin: "rematch",
    occupants,
    listed,
    rated,
    paced,
    series,
    inviteCode: null,
    invited: null,
  };
  return openGame(particulars, rematchSetup(game), moment, planner);
}
