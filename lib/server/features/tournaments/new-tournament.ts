import { z } from "zod";
import { plainCommand, timeZone } from "@/lib/protocol/commands";
import { DAY_MS } from "@/lib/protocol/days";
import { publicName } from "@/lib/protocol/names";
import { rulesInput, turnSeconds } from "@/lib/protocol/rules-input";
import { line, wholeNumber } from "@/lib/protocol/text";
import { isPlayedOverDays, modeOf } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { requirePlayable } from "@/lib/server/games/fleet-searches";
import { roleIn } from "@/lib/server/platform/contact";
import { asJson } from "@/lib/server/platform/db/database";
import { newInviteCode, newRowId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { refuseSheltered } from "@/lib/server/transport/callers";
import { ADMISSIONS, FORMATS, MOST_GAMES, TOURNAMENT_NAME_LENGTH } from "./protocol";
import type { TournamentView } from "./schemas";
import { LONGEST_WAIT_DAYS } from "./sweep";

const MOST_UNFINISHED = 10;
const ARENA_MINUTES = { min: 1, max: 240 };
const NOT_A_TIME =
  'must be epoch milliseconds, or a time with its zone such as "2026-12-25T12:00:00Z"';

export const newTournament = plainCommand
  .extend({
    name: publicName(1, TOURNAMENT_NAME_LENGTH),
    format: z.enum(FORMATS),
    rules: rulesInput.prefault("classic"),
    turnSeconds: turnSeconds.or(z.null()).default(30),
    games: wholeNumber({ min: 1, max: MOST_GAMES.bots }).default(1),
    minutes: wholeNumber(ARENA_MINUTES).default(20),
    startsAt: z
      .union(
        [z.number(), z.iso.datetime({ offset: true }).transform(Date.parse), z.null()],
        NOT_A_TIME,
      )
      .default(null),
    entrants: z.enum(ADMISSIONS).default("people"),
    listed: z.boolean().default(false),
    rated: z.boolean().default(false),
    group: line(1, 40).optional().describe("The id of a group of yours, which alone will see it"),
    repeat: z
      .object({ every: z.literal("week", 'must be "week"'), timeZone })
      .optional()
      .describe("For a group's, at the local hour of startsAt"),
  })
  .superRefine((terms, context) => {
    const object = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const { format, games, entrants } = terms;
    if (format === "arena" && games !== 1) object("games", "must be 1 in an arena");
    if (format === "arena" && isPlayedOverDays(terms))
      object("turnSeconds", "must not be days in an arena");
    if (terms.repeat && !terms.group) object("repeat", 'must come with "group"');
    if (entrants === "bots") return;
    if (games > MOST_GAMES.people)
      object("games", `must be at most ${MOST_GAMES.people}, unless only bots enter`);
    else if (format === "knockout" && games % 2 === 0)
      object("games", "must be 1, 3 or 5 in a knockout");
  });

type TournamentRequest = z.output<typeof newTournament>;

/** The same terms, to start when its new organiser says. */
export function againRequest(view: TournamentView): TournamentRequest {
  if (view.phase !== "over") throw refused("tournament_not_over", {});
  const { name, format, rules, turnSeconds, games, minutes, entrants, listed, rated, group } = view;
  const terms = { name, format, rules, turnSeconds, games, entrants, listed, rated };
  return { ...terms, minutes: minutes ?? 0, startsAt: null, group: group ?? undefined };
}

/** A device's clock may be a little behind. */
const SLACK_MS = 60_000;

/** Gives its id, which is the same when a request is sent again. */
export async function makeTournament(
  { prisma, clock, fleets }: Needs<"prisma" | "clock" | "fleets">,
  organiser: User,
  request: TournamentRequest,
): Promise<string> {
  const {
    commandId = newRowId(),
    rules,
    startsAt,
    entrants: admits,
    minutes,
    group,
    repeat,
    ...terms
  } = request;
  refuseSheltered(organiser);
  if (group && !(await roleIn(prisma, group, organiser.id))) throw refused("unknown_group", {});
  if (repeat && startsAt === null)
    throw refused("invalid_request", { why: "needed_to_repeat" }, { field: "startsAt" });
  const creationKey = `${organiser.id}:${commandId}`;
  await requirePlayable(fleets, organiser.id, rules);
  if (terms.rated && modeOf(rules) === "custom")
    throw refused("cannot_be_rated", { why: "custom_rules" });

  return prisma.$transaction(async (queries) => {
    await lockUsers(queries, [organiser.id]);
    const earlier = await queries.tournament.findUnique({ where: { creationKey } });
    if (earlier) return earlier.id;
    if (
      startsAt !== null &&
      (startsAt < clock() - SLACK_MS || startsAt > clock() + LONGEST_WAIT_DAYS * DAY_MS)
    ) {
      throw refused(
        "invalid_request",
        { why: "not_in_future", days: LONGEST_WAIT_DAYS },
        { field: "startsAt" },
      );
    }
    if (
      (await queries.tournament.count({
        where: { organiserId: organiser.id, phase: { not: "over" } },
      })) >= MOST_UNFINISHED
    ) {
      throw refused("limit_reached", { why: "tournaments", most: MOST_UNFINISHED });
    }
    const { id } = await queries.tournament.create({
      data: {
        ...terms,
        id: newInviteCode(),
        organiserId: organiser.id,
        rules: asJson(rules),
        minutes: terms.format === "arena" ? minutes : null,
        startsAt: startsAt === null ? null : new Date(startsAt),
        admits,
        listed: terms.listed && !group,
        groupId: group,
        repeatZone: repeat?.timeZone,
        repeatFrom: repeat && new Date(startsAt ?? 0),
        creationKey,
        phase: "open",
        cancelled: false,
        version: 1,
        createdAt: new Date(clock()),
      },
    });
    return id;
  });
}
