import type { Needs } from "@/lib/server/games";
import { plainCode } from "@/lib/server/platform/ids";
import { withdrawing } from "./changes";
import { Director, type DirectorNeeds } from "./director";
import { Listings } from "./listings";
import type { TournamentView } from "./protocol";
import { tournamentRoutes } from "./routes";

export function startTournaments(
  needs: DirectorNeeds &
    Needs<"clock" | "fleets" | "limits" | "gameHooks" | "gameEvents" | "userHooks">,
) {
  const { prisma, playClock, jobs, gameHooks, gameEvents, userHooks } = needs;
  const director = new Director(needs);
  const listings = new Listings(prisma, playClock);

  gameHooks.add({
    appliesTo: ({ origin }) => origin === "tournament",
    notes: async ({ tournamentId }) => ({ tournamentId }),
  });
  gameEvents.on("committed", ({ game, notes }) => {
    if (game.outcome && notes.tournamentId) jobs.inBackground(director.advance(notes.tournamentId));
  });

  async function withdrawEverywhere(userId: string): Promise<void> {
    const entries = await prisma.entrant.findMany({
      where: { userId, tournament: { phase: { not: "over" } } },
    });
    for (const { tournamentId } of entries)
      await director.change(tournamentId, withdrawing(userId, playClock.now(), true));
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
    async close({ id: organiserId }) {
      await withdrawEverywhere(organiserId);
      // Nobody is left to start these.
      for (const { id } of await prisma.tournament.findMany({
        where: { organiserId, phase: "open", startsAt: null },
      })) {
        await director.change(
          id,
          async (queries, stored) =>
            stored.row.phase === "open" && director.cancel(queries, stored),
        );
      }
    },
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
    merged: withdrawEverywhere,
  });

  return {
    routes: tournamentRoutes(needs, director, listings),
    find: (code: string): Promise<TournamentView | null> => listings.find(plainCode(code)),
    listed: listings.listed.bind(listings),
    of: listings.of.bind(listings),
    medalsOf: listings.medalsOf.bind(listings),
  };
}
