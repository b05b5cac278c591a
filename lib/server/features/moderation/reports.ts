import { identityOf } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import { modeOf } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { asJson } from "@/lib/server/platform/db/database";
import { readPage } from "@/lib/server/platform/db/listing";
import { newRowId } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import { requireOtherPlayer, USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { Evidence, MessagePlace, QuotedMessage, Report } from "./protocol";
import { SUBJECT_FIELDS, subjectOf } from "./subjects";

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
  readonly commandId?: string;
}

/** What players tell the admins. The site copies the evidence itself, so a reporter cannot make any up. */
export class Reports {
  constructor(
    private readonly needs: Needs<"prisma" | "clock" | "games">,
    private readonly readChat: ReadChat,
  ) {}

  async file(reporter: User, complaint: Complaint): Promise<void> {
    const { prisma, clock } = this.needs;
    const { user, reason, gameId, message, commandId = newRowId() } = complaint;
    const subject = await requireOtherPlayer(prisma, user, reporter);
    const data = {
      id: newRowId(),
      reporterId: reporter.id,
      subjectId: subject.id,
      about: (message && "message") ?? (gameId ? "game" : "name"),
      reason,
      evidence: asJson(await this.#gather(reporter, subject, complaint)),
      creationKey: `${reporter.id}:${commandId}`,
      createdAt: new Date(clock()),
    };
    await prisma.report.createMany({ data, skipDuplicates: true });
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
      return reports.map((row) => ({
        id: row.id,
        about: row.about as Report["about"],
        reason: row.reason,
        reporter: identityOf(row.reporter),
        subject: subjectOf(row.subject, clock()),
        evidence: row.evidence as unknown as Evidence,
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
    const view = gameId ? await this.needs.games.view(gameId, null) : null;
    if (view && ![...view.players, ...messages].some((each) => each?.handle === handle)) {
      throw refused("cannot_target", { why: "not_in_game" });
    }
    const rules = view?.rules;
    const shipNames =
      rules && modeOf(rules) === "custom" ? rules.fleet.map((ship) => ship.name) : [];
    return { name, gameId: gameId ?? null, shipNames, messages, reported: message ?? null };
  }
}
