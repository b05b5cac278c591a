import type { Needs } from "@/lib/server/games";
import { plainCode } from "@/lib/server/platform/ids";
import type { Departure } from "@/lib/server/platform/user-hooks";
import type { Caller } from "@/lib/server/transport/credentials";
import { departing, disqualifying, losingOrganiser } from "./changes";
import { Director, type DirectorNeeds, SWEEP_MS } from "./director";
import { Listings } from "./listings";
import { cancel } from "./phases";
import { NAMELESS } from "./protocol";
import { tournamentRoutes } from "./routes";
import type { TournamentView } from "./schemas";
import { sweepTournaments } from "./sweep";

export function startTournaments(
  needs: DirectorNeeds &
    Needs<"clock" | "fleets" | "limits" | "gameHooks" | "gameEvents" | "userHooks">,
) {
  const { prisma, jobs, gameHooks, gameEvents, userHooks } = needs;
  const director = new Director(needs);
  jobs.repeat(SWEEP_MS, () => sweepTournaments(needs, director));
  const listings = new Listings(prisma, needs.playClock);

  gameHooks.add({
    appliesTo: ({ origin }) => origin === "tournament",
    async notes({ tournamentId }) {
      const where = { id: `${tournamentId}` };
      const row = await prisma.tournament.findUnique({ where, select: { endsAt: true } });
      return { tournamentId, countsUntil: row?.endsAt ?? null };
    },
    async notesForSpectator({ notes: { tournamentId }, listed }, userId) {
      const isKnown = tournamentId && (listed || (await listings.isKnownTo(tournamentId, userId)));
      return isKnown ? { tournamentId } : {};
    },
  });
  gameEvents.on("committed", ({ game, notes }) => {
    if (game.outcome && notes.tournamentId) jobs.inBackground(director.advance(notes.tournamentId));
  });

  async function leaveAll(userId: string, why: Departure): Promise<void> {
    const entries = await prisma.entrant.findMany({
      where: { userId, tournament: { phase: { not: "over" } } },
    });
    for (const { tournamentId } of entries) {
      await director.change(tournamentId, departing(userId));
      if (why === "banned") await director.change(tournamentId, disqualifying(userId));
    }
  }

  /** For those who are no longer in a group. Its tournaments end with it. */
  async function leaveGroup(groupId: string, userIds: readonly string[]): Promise<void> {
    const isGone = (await prisma.group.count({ where: { id: groupId } })) === 0;
    // A finished one no longer names a child who has left.
    await prisma.tournament.updateMany({
      where: { groupId, phase: "over" },
      data: { version: { increment: 1 } },
    });
    for (const { id } of await prisma.tournament.findMany({
      where: { groupId, phase: { not: "over" } },
    })) {
      await director.change(id, async (queries, stored) => {
        if (isGone && stored.row.phase !== "over") return cancel(queries, stored);
        await departing(...userIds)(queries, stored);
        if (userIds.includes(stored.row.organiserId)) await losingOrganiser(queries, stored);
      });
    }
  }

  userHooks.push({
    export: async (userId) => ({
      tournamentsOrganised: await prisma.tournament.findMany({
        where: { organiserId: userId },
        select: { id: true, name: true, createdAt: true },
      }),
      tournamentsEntered: await prisma.entrant.findMany({
        where: { userId },
        select: { tournamentId: true, state: true, medal: true },
      }),
    }),
    async close({ id }, why) {
      await leaveAll(id, why);
      const where = { organiserId: id, phase: { not: "over" } };
      for (const tournament of await prisma.tournament.findMany({ where }))
        await director.change(tournament.id, losingOrganiser);
    },
    erase: (queries, organiserId) =>
      queries.tournament.updateMany({
        where: { organiserId },
        data: { name: NAMELESS, version: { increment: 1 } },
      }),
    hasMoreToBring: async (userId) => (await listings.of(userId)).length > 0,
    async merge(queries, guestId, heirId) {
      await queries.tournament.updateMany({
        where: { organiserId: guestId },
        data: { organiserId: heirId },
      });
      const without = { entrants: { none: { userId: heirId } } };
      await queries.entrant.updateMany({
        where: { userId: guestId, tournament: without },
        data: { userId: heirId },
      });
    },
    merged: (guestId) => leaveAll(guestId, "deleted"),
  });

  return {
    routes: tournamentRoutes(needs, director, listings),
    leaveGroup,
    find: (code: string, viewer: Caller | null): Promise<TournamentView | null> =>
      listings.find(plainCode(code), viewer),
    ofGroup: listings.ofGroup.bind(listings),
    mayOrganise: listings.mayOrganise.bind(listings),
    medalsIn: listings.medalsIn.bind(listings),
    listed: listings.listed.bind(listings),
    forAdmins: listings.forAdmins.bind(listings),
    of: listings.of.bind(listings),
    medalsOf: listings.medalsOf.bind(listings),
  };
}
