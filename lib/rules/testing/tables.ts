import { seatsIn } from "../2-setup/seat";
import { seatingTerms } from "../2-setup/setup";
import { randomFleet } from "../3-fleet/random-fleet";
import { decide } from "../5-play/decide";
import { apply, createGame } from "../5-play/game";
import { actorOf } from "../5-play/progress";
import { shotsDueAt, targetsOf } from "../5-play/turn";
import { isRefusal, pick, randomBelow } from "../index";
import { atRandom } from "./kit";

/** Plays a table with seats changing hands and players leaving, and gives each event with the game and the names after it. */
export function playTable(rules, random) {
  const seats = 3 + randomBelow(random, 4);
  const handicap = Array.from({ length: seats }, () => pick(random, [0, 0, 0, 1, 3]));
  const terms = seatingTerms(seats, seats % 2 === 0 && random() < 0.5, handicap);
  const setup = {
    rules,
    first: randomBelow(random, seats),
    turnSeconds: pick(random, [null, 30]),
    ...terms,
  };
  let game = createGame(setup);
  let players = seatsIn(game).map((seat) => (seat === 0 ? { name: "Host" } : null));
  const steps = [{ event: { type: "created", ...setup }, after: game, players }];

  for (let now = 0; game.phase !== "over"; now += 1_000) {
    const command = nextCommand(game, random);
    const moment = { now, allPresent: true };
    const event = decide(game, command, moment);
    if (isRefusal(event)) continue;
    if (event.type === "joined") players = players.with(event.seat, { name: `Guest ${now}` });
    if (event.type === "reseated") players = event.from.map((seat) => players[seat] ?? null);
    steps.push({ before: game, command, moment, event, after: apply(game, event), players });
    game = steps.at(-1).after;
  }
  return steps;
}

function nextCommand(game, random) {
  const { rules, turn } = game;
  const [seat, other] = [pick(random, seatsIn(game)), pick(random, seatsIn(game))];
  if (!game.full) {
    const change = pick(random, [{ empty: true }, { swapWith: other }, { handicap: 2 }]);
    if (random() < 0.05) return { type: "start" };
    return random() < 0.7 ? { type: "join" } : { type: "change_seat", change: { seat, ...change } };
  }
  if (random() < 0.01)
    return pick(random, [{ type: "resign", seat }, { type: "time_out" }, { type: "abandon" }]);
  if (!turn)
    return random() < 0.2
      ? { type: "start_clock" }
      : { type: "place", seat, placements: randomFleet(rules, random) };

  const target = pick(random, targetsOf(game, turn.seat));
  const situation = {
    rules,
    tracking: game.players[target].observations,
    weapons: game.players[turn.seat].weapons,
    shots: shotsDueAt(game, turn, target),
  };
  return { type: "fire", seat: actorOf(turn), target, move: atRandom(situation, random) };
}
