import { stringify } from "csv-stringify/sync";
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
];

/** Where Excel splits lines at semicolons, it would begin a new cell inside a name. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** The byte-order mark is what makes Excel read it as UTF-8. */
export function resultsCsv({ standings, cancelled }: TournamentView): string {
  const rows = standings.map((standing) => ({
    ...standing,
    rank: cancelled ? null : standing.rank,
    name: standing.name.replace(FORMULA_AFTER_SEMICOLON, ";'"),
  }));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
  });
}
