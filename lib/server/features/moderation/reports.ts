import { identityOf } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import { modeOf } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { requireOtherPlayer } from "@/lib/server/platform/contact";
import { asJson, fromJson } from "@/lib/server/platform/db/database";
import { readPage } from "@/lib/server/platform/db/listing";
import { newRowId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import { LONGEST_REASON } from "./protocol";
import type { Evidence, MessagePlace, QuotedMessage, Report } from "./schemas";
import { SUBJECT_FIELDS, subjectOf } from "./subjects";

const LONGEST_REASONS = 4 * LONGEST_REASON;
const MOST_QUOTES = 200;

export type ReadChat = (
  gameId: string,
  reporter: User,
  around?: MessagePlace,
) => Promise<QuotedMessage[]>;

export interface Complaint {
  readonly user: string;
  readonly reason: string;
  readonly gameId?: string;
  readonly message?: MessagePlace;
}

/** What players tell the admins. The site copies the evidence itself, so a reporter cannot make any up. */
export class Reports {
  constructor(
    private readonly needs: Needs<"prisma" | "clock" | "games">,
    private readonly readChat: ReadChat,
  ) {}

  /** While it is open, the same player's report of the same thing adds to the first. */
  async file(reporter: User, complaint: Complaint): Promise<void> {
    const { prisma, clock } = this.needs;
    const { user, reason, gameId, message } = complaint;
    const subject = await requireOtherPlayer(prisma, user, reporter);
    const evidence = await this.#gather(reporter, subject, complaint);
    const about = (message && "message") ?? (gameId ? "game" : "name");
    const where = { reporterId: reporter.id, subjectId: subject.id, about, closedAt: null };
    await prisma.$transaction(async (queries) => {
      await lockUsers(queries, [reporter.id]);
      const open = await queries.report.findMany({ where });
      const earlier = open.find((row) => isOfSameThing(evidenceIn(row), evidence));
      if (earlier) {
        const data = {
          reason: withReason(earlier.reason, reason),
          evidence: asJson(withQuotes(evidenceIn(earlier), evidence.messages)),
        };
        await queries.report.updateMany({ where: { id: earlier.id }, data });
      } else {
        const fresh = { id: newRowId(), reason, evidence: asJson(evidence) };
        await queries.report.createMany({
          data: { ...where, ...fresh, createdAt: new Date(clock()) },
        });
      }
    });
  }

  /** The newest first. */
  list(status: "open" | "closed", page: number): Promise<Page<Report>> {
    const { prisma, clock } = this.needs;
    return readPage(page, async (rows) => {
      const reports = await prisma.report.findMany({
        ...rows,
        where: { closedAt: status === "open" ? null : { not: null } },
        orderBy: [{ createdAt: "desc" }, { id: "asc" }],
        include: { reporter: { select: USER_FIELDS }, subject: { select: SUBJECT_FIELDS } },
      });
      const listed = await prisma.game.findMany({
        where: { id: { in: reports.flatMap((row) => evidenceIn(row).gameId ?? []) }, listed: true },
        select: { id: true },
      });
      return reports.map((row) => ({
        id: row.id,
        about: row.about as Report["about"],
        reason: row.reason,
        reporter: identityOf(row.reporter),
        subject: subjectOf(row.subject, clock()),
        evidence: evidenceIn(row),
        isGameListed: listed.some(({ id }) => id === evidenceIn(row).gameId),
        createdAt: row.createdAt.getTime(),
        closedAt: row.closedAt?.getTime() ?? null,
      }));
    });
  }

  async #gather(
    reporter: User,
    { name, handle }: User,
    { gameId, message }: Complaint,
  ): Promise<Evidence> {
    const messages = gameId ? await this.readChat(gameId, reporter, message) : [];
    const isTheirs = (each: QuotedMessage): boolean =>
      each.number === message?.number && each.handle === handle;
    if (message && !messages.some(isTheirs)) throw refused("unknown_message", {});
    const view = gameId ? await this.needs.games.view(gameId, reporter) : null;
    if (view && ![...view.players, ...messages].some((each) => each?.handle === handle)) {
      throw refused("cannot_target", { why: "not_in_game" });
    }
    const rules = view?.rules;
    const shipNames =
      rules && modeOf(rules) === "custom" ? rules.fleet.map((ship) => ship.name) : [];
    return { name, gameId: gameId ?? null, shipNames, messages, reported: message ?? null };
  }
}

function evidenceIn(row: { evidence: unknown }): Evidence {
  return fromJson<Evidence>(row.evidence);
}

function isSamePlace(one: MessagePlace | null, other: MessagePlace | null): boolean {
  return one?.room === other?.room && one?.number === other?.number;
}

function isOfSameThing(one: Evidence, other: Evidence): boolean {
  if (one.gameId === null) return one.name === other.name;
  return one.gameId === other.gameId && isSamePlace(one.reported, other.reported);
}

function withReason(earlier: string, reason: string): string {
  const both = `${earlier} / ${reason}`;
  return earlier.includes(reason) || both.length > LONGEST_REASONS ? earlier : both;
}

function withQuotes(evidence: Evidence, quotes: readonly QuotedMessage[]): Evidence {
  const fresh = quotes.filter(
    (quote) => !evidence.messages.some((known) => isSamePlace(known, quote)),
  );
  return { ...evidence, messages: [...evidence.messages, ...fresh].slice(0, MOST_QUOTES) };
}
