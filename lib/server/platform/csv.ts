import { stringify } from "csv-stringify/sync";

/** Where Excel splits lines at semicolons, it would begin a new cell inside a name. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** The byte-order mark is what makes Excel read it as UTF-8. */
export function csvOf<Row extends object>(
  columns: readonly (keyof Row & string)[],
  rows: readonly Row[],
): string {
  return stringify([...rows], {
    columns,
    header: true,
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    cast: { string: (text) => text.replace(FORMULA_AFTER_SEMICOLON, ";'") },
  });
}
