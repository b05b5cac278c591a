import { hideFleet } from "@/lib/ai/levels";
import {
  type Command,
  decide,
  forEachSeat,
  isRefusal,
  type Moment,
  type Random,
  rematchSetup,
  SEATS,
  type Setup,
} from "@/lib/rules";
import { levelOf } from "../auth/user";
import { whyUnrated } from "../ratings/eligibility";
import { foldLog, type Particulars, type StoredGame, withEntry } from "./stored-game";

/** A game that is not yet stored, with its players seated and any computer's fleet placed. */
export function openGame(
  particulars: Particulars,
  setup: Setup,
  moment: Moment,
  random: Random,
): StoredGame {
  const { occupants } = particulars;
  const commands: Command[] = occupants[1] ? [{ type: "join" }] : [];
  for (const seat of SEATS) {
    const level = levelOf(occupants[seat]);
    if (level)
      commands.push({ type: "place", seat, placements: hideFleet(level, setup.rules, random) });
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
  random: Random,
): StoredGame {
  const { game, occupants, listed, paced } = earlier;
  const series = forEachSeat(
    (seat) => (earlier.series?.[seat] ?? 0) + (game.outcome?.winner === seat ? 1 : 0),
  );
  const rated = earlier.rated && whyUnrated(game.rules, occupants) === null;
  const particulars = {
    id,
    occupants,
    listed,
    rated,
    paced,
    series,
    inviteCode: null,
    invited: null,
  };
  return openGame(particulars, rematchSetup(game), moment, random);
}
