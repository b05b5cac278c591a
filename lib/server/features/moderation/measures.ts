import { z } from "zod";
import type { AdminAction } from "@/lib/protocol/admin-actions";
import { accountName, guestName } from "@/lib/protocol/names";
import type { Needs } from "@/lib/server/games";
import { reviseGames, unlistGames } from "@/lib/server/games/game-repository";
import type { Measure } from "@/lib/server/platform/admin-actions";
import { recordAdminAction } from "@/lib/server/platform/admin-actions";
import { requireOtherPlayer } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { looksLikeId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { parse, refused } from "@/lib/server/platform/refused";
import {
  handleKeyOf,
  refuseTakenName,
  requireNameUnheld,
  type User,
} from "@/lib/server/platform/users";
import { guestNumberOf } from "@/lib/words/names";
import { forgetDeletedPlayers, markRemoved } from "./evidence";
import type { MessagePlace } from "./schemas";

export type MeasureNeeds = Needs<"prisma" | "clock" | "games" | "userGames">;

/** Gives null if it had been done already. */
type Change = (queries: Queries) => Promise<Measure | null>;

/** What one admin can do. Each thing is stored together with its line in the record. */
export class Measures {
  constructor(
    private readonly needs: MeasureNeeds,
    private readonly expel: (user: User) => Promise<void>,
    private readonly admin: User,
  ) {}

  /** They are cut off before their games are told, or their page would ask for what it may no longer read. */
  async ban(handle: string, banReason: string): Promise<void> {
    await this.#changeUser(handle, "ban", banReason, { banReason }, this.expel);
  }

  async unban(handle: string): Promise<void> {
    await this.#changeUser(handle, "unban", "", { banReason: null });
  }

  async mute(handle: string, hours: number): Promise<void> {
    const mutedUntil = new Date(this.needs.clock() + hours * 60 * 60_000);
    await this.#changeUser(handle, "mute", `${hours}`, { mutedUntil });
  }

  async unmute(handle: string): Promise<void> {
    await this.#changeUser(handle, "unmute", "", { mutedUntil: null });
  }

  async allowCards(handle: string, mayMakeCards: boolean): Promise<void> {
    await this.#changeUser(handle, mayMakeCards ? "allow_cards" : "forbid_cards", "", {
      mayMakeCards,
    });
  }

  /** An account's name is its address too, so that changes with it. */
  async rename(handle: string, wanted: string): Promise<void> {
    const { prisma } = this.needs;
    const user = await requireOtherPlayer(prisma, handle, this.admin);
    const isGuest = user.kind !== "account" && user.kind !== "bot";
    const { name } = parse(z.object({ name: isGuest ? guestName : accountName }), { name: wanted });
    await requireNameUnheld(prisma, name, user.id);
    const address = isGuest ? {} : { handle: name, handleKey: handleKeyOf(name) };
    // The site's own numbered names stay free.
    const formerHandleKeys = { push: guestNumberOf(user) ? [] : [handleKeyOf(user.name)] };
    await refuseTakenName(() =>
      this.#changeUser(handle, "rename", name, {
        name,
        ...address,
        formerHandleKeys,
        renamedFrom: user.name,
      }),
    );
  }

  removeMessage(gameId: string, { room, number }: MessagePlace): Promise<void> {
    return this.#carryOut(async (queries) => {
      const where = { gameId, room, number };
      const message =
        looksLikeId(gameId) &&
        (await queries.chatMessage.findFirst({ where, include: { user: true } }));
      if (!message) throw refused("unknown_message", {});
      // Emptied and not deleted, so that the room's numbers stay in sequence.
      await queries.chatMessage.updateMany({ where, data: { text: "", phrase: null } });
      await reviseGames(queries, [{ id: gameId }]);
      await markRemoved(queries, gameId, { room, number });
      await forgetDeletedPlayers(queries);
      const { text, user } = message;
      return text
        ? { action: "remove_message", subjectId: user.id, target: user.name, detail: text }
        : null;
    });
  }

  unlistGame(id: string): Promise<void> {
    return this.#carryOut(async (queries) => {
      const isKnown = looksLikeId(id) && (await unlistGames(queries, { id })) > 0;
      if (!isKnown) throw refused("unknown_game", {});
      return { action: "unlist_game", target: id, detail: "" };
    });
  }

  unlistTournament(id: string): Promise<void> {
    return this.#changeTournament(id, "unlist_tournament", { listed: false });
  }

  renameTournament(id: string, name: string): Promise<void> {
    return this.#changeTournament(id, "rename_tournament", { name });
  }

  closeReport(id: string): Promise<void> {
    return this.#carryOut(async (queries) => {
      const report =
        looksLikeId(id) &&
        (await queries.report.findUnique({ where: { id }, include: { subject: true } }));
      if (!report) throw refused("unknown_report", {});
      const data = { closedAt: new Date(this.needs.clock()) };
      const { count } = await queries.report.updateMany({ where: { id, closedAt: null }, data });
      await forgetDeletedPlayers(queries);
      const { subjectId, subject } = report;
      return count > 0
        ? { action: "close_report", subjectId, target: subject.name, detail: "" }
        : null;
    });
  }

  #changeTournament(
    id: string,
    action: AdminAction["action"],
    change: { listed?: false; name?: string },
  ): Promise<void> {
    return this.#carryOut(async (queries) => {
      const tournament =
        looksLikeId(id) && (await queries.tournament.findUnique({ where: { id } }));
      if (!tournament) throw refused("unknown_tournament", {});
      await queries.tournament.updateMany({
        where: { id },
        data: { ...change, version: { increment: 1 } },
      });
      if (change.listed === false) await unlistGames(queries, { tournamentId: id });
      const { organiserId: subjectId, name } = tournament;
      return { action, subjectId, target: name, detail: change.name ?? "" };
    });
  }

  async #changeUser(
    handle: string,
    action: AdminAction["action"],
    detail: string,
    data: Parameters<Queries["user"]["updateMany"]>[0]["data"],
    beforeTelling?: (user: User) => Promise<void>,
  ): Promise<void> {
    const user = await requireOtherPlayer(this.needs.prisma, handle, this.admin);
    await this.#store(async (queries) => {
      await lockUsers(queries, [user.id]);
      // Open pages then read their names and chat again. Games are locked before a handle changes.
      await this.needs.userGames.revise(queries, user.id);
      const { count } = await queries.user.updateMany({
        where: { id: user.id, isAdmin: false },
        data,
      });
      if (count === 0) throw refused("cannot_target", { why: "admin" });

      return { action, subjectId: user.id, target: user.name, detail };
    });
    await beforeTelling?.(user);
    await this.needs.userGames.showChangeOf(user.id);
  }

  async #carryOut(change: Change): Promise<void> {
    await this.#store(change);
    await this.needs.games.refreshWatched();
  }

  async #store(change: Change): Promise<void> {
    const { prisma, clock } = this.needs;
    await prisma.$transaction(async (queries) => {
      const action = await change(queries);
      if (action) await recordAdminAction(queries, this.admin, clock(), action);
    });
  }
}
