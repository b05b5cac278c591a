import { isPerson } from "@/lib/protocol/players";
import type { Rules } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { NewGame } from "@/lib/server/games/game-repository";
import { fromJson } from "@/lib/server/platform/db/database";
import { mapSides } from "./protocol";
import type { StoredTournament } from "./stored-tournament";
import { firstInGame, type Pairing } from "./tournament-state";

/** The game that a pairing has just begun. */
export async function draftPairingGame(
  { gameMaker }: Needs<"gameMaker">,

  { row, users }: StoredTournament,
  pairing: Pairing,
): Promise<NewGame> {
  const occupants = mapSides((side) => users.get(pairing.players[side]) ?? null);
  const hasPerson = occupants.some(isPerson);
  const draft = await gameMaker.draft(
    {
      id: `${pairing.runningGameId}`,
      origin: "tournament",
      occupants,
      rules: fromJson<Rules>(row.rules),
      turnSeconds: row.turnSeconds,
      first: firstInGame(pairing, pairing.gameIds.length - 1),
      listed: row.listed && hasPerson,
      rated: row.rated,
      paced: hasPerson,
      series: pairing.gameIds.length > 1 ? pairing.wins : null,
      // The clock starts at once, so that nobody can hold a tournament up by staying away.
      allPresent: true,
    },
    { fleets: false },
  );
  return { draft, askedBy: [row.organiserId], tournamentId: row.id };
}
