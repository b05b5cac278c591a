import { z } from "zod";
import { handicap, plainCommand } from "@/lib/protocol/commands";
import { LEVELS } from "@/lib/protocol/levels";
import { rulesInput, turnSeconds } from "@/lib/protocol/rules-input";
import { line, wholeNumber } from "@/lib/protocol/text";
import type { View } from "@/lib/protocol/view";
import { extrasIn, LIMITS } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { requirePlayable } from "@/lib/server/games/fleet-searches";
import type { NewGame } from "@/lib/server/games/game-repository";
import type { Rate } from "@/lib/server/platform/limits";
import { requireCanPlay } from "@/lib/server/platform/plays";
import { computerUser } from "@/lib/server/platform/users";
import type { Caller } from "@/lib/server/transport/credentials";
import { findChallenged } from "./challenges";

export const NEW_GAMES: Rate = { of: "new_games", most: 600, seconds: 60 };

export const newGameRequest = plainCommand
  .extend({
    rules: rulesInput.prefault("classic"),
    opponent: z.union(
      [
        z.literal("invite"),
        z.strictObject({ computer: z.enum(LEVELS) }),
        z.strictObject({ user: line(1, 40) }),
      ],
      'must be "invite", {"computer": LEVEL} or {"user": NAME}',
    ),
    first: z.enum(["me", "opponent", "random"]).default("random"),
    turnSeconds: turnSeconds.or(z.null()).default(null),
    listed: z.boolean().default(false),
    rated: z.boolean().default(false),
    seats: wholeNumber(LIMITS.seats)
      .default(2)
      .describe("More than two make a table, for an invite"),
    teams: z.boolean().default(false).describe("Even seats against odd"),
    handicap: z
      .array(handicap)
      .optional()
      .describe("For each seat, how many more bombs and torpedoes"),
  })
  .superRefine(({ opponent, seats, teams, handicap }, context) => {
    const object = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    if (seats > 2 && opponent !== "invite")
      object("seats", 'must be 2 unless "opponent" is "invite"');
    if (teams && seats !== 4 && seats !== 6) object("teams", "must come with 4 or 6 seats");
    if (handicap && handicap.length !== seats)
      object("handicap", `must have a number for each of the ${seats} seats`);
  });

const FIRST_SEATS = { me: 0, opponent: 1, random: "random" } as const;

export type NewGameNeeds = Needs<
  | "prisma"
  | "playClock"
  | "limits"
  | "disk"
  | "online"
  | "fleets"
  | "gamePresence"
  | "gameMaker"
  | "games"
>;

/** The game that a player asks for: an invite, a challenge, or one against the computer. */
export async function makeGame(
  needs: NewGameNeeds,
  store: (game: NewGame) => Promise<string>,
  { user, via }: Caller,
  request: z.output<typeof newGameRequest>,
): Promise<View> {
  const { prisma, playClock, limits, disk, online, fleets, gamePresence, gameMaker, games } = needs;
  const { rules, opponent, turnSeconds, listed, rated, seats, teams, handicap, commandId } =
    request;
  await limits.spend(NEW_GAMES, user.id);
  await disk.requireRoom(disk.addressOf(user.id));
  await requirePlayable(fleets, user.id, rules);

  const isNamed = opponent !== "invite";
  const computer = isNamed && "computer" in opponent ? computerUser(opponent.computer) : null;
  const invited =
    isNamed && "user" in opponent
      ? await findChallenged(prisma, online, user, opponent.user)
      : null;
  if (invited) await requireCanPlay(prisma, invited, extrasIn(rules));
  await playClock.accountForDowntime();
  const draft = await gameMaker.draft({
    origin: (computer && "computer") ?? (invited && "challenge") ?? "invite",
    occupants: [user, ...Array.from({ length: seats - 1 }, () => computer)],
    teams,
    handicap,
    first: FIRST_SEATS[request.first],
    paced: via === "cookie",
    allPresent: computer !== null,
    rules,
    turnSeconds,
    invited,
    listed,
    rated,
  });
  gamePresence.noteRequest(draft.id, user.id);

  const creationKey = commandId && `${user.id}:${commandId}`;
  return games.view(await store({ draft, creationKey }), user);
}
