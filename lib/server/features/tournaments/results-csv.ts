import { csvOf } from "@/lib/server/platform/csv";
import type { TournamentView } from "./schemas";

const COLUMNS = [
  "rank",
  "name",
  "handle",
  "points",
  "wins",
  "losses",
  "state",
  "awarded",
  "bonus",
  "medal",
] as const;

export function resultsCsv({ standings, cancelled }: TournamentView): string {
  const rows = standings.map((standing) => ({
    ...standing,
    rank: cancelled ? null : standing.rank,
  }));
  return csvOf(COLUMNS, rows);
}
