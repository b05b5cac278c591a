import { parse } from "csv-parse/browser/esm/sync";
import { GUEST_NAME_LENGTH } from "@/lib/protocol/name-lengths";

// Reads a list of names as it comes from a spreadsheet or an email. The leader sees the result
// and can put it right, so a guess is better here than a refusal.

export const LONGEST_LIST = 40_000;

/** What the cells of a line are: one name and other things, one name in two parts, or several names. */
export const LAYOUTS = ["first", "joined", "each"] as const;
export type Layout = (typeof LAYOUTS)[number];

const MOST_HEADINGS = 8;
const EMAIL = /[<(]?[^\s<>(),;"]{1,64}@[^\s<>(),;"]+[>)]?/gu;
const LIST_MARK = /^\s*(?:\(?\p{Nd}+\s*[.):、．）–-]|\p{Nd}+ |[a-z]\) |[-–*•·●◦>]+)\s*/u;
const COMMAS = [",", "،", "，", "、"];
const SEMICOLONS = [";", "؛", "；"];
const BETWEEN_NAMES = / (?:and|&|und|et|и) |(?<=\p{sc=Han}{2}) (?=\p{sc=Han}{2})/u;
const NAME_HEADING =
  /^(?:(?:\S+ )?(?:sur|fore|vor|nach|familien)?name[ns]?|pupils?|students?|children|schüler\S*|nombres?|apellidos?|alumn[oa]s?|noms?|prénoms?|élèves?|имя|фамилия|фио|ф\.и\.о\.|ученики?|姓名|氏名|名字|学生|الاسم|اسم الطالب|الأسماء|الطلاب)$/iu;
const TITLE =
  /^(?:class|year|grade|group|boys|girls|total|klasse|clase|classe|класс|الصف)(?:[\s:]|$)|(?:register|班|名单|[:：])$/iu;

export interface RosterText {
  readonly names: readonly string[];
  /** The lines and cells that were not taken for names. */
  readonly leftOut: readonly string[];
  /** Null if no line has several cells. */
  readonly layout: Layout | null;
}

/** `taken` are the names that the group has already. Without `chosen`, the layout is guessed. */
export function readRosterText(
  text: string,
  taken: readonly string[] = [],
  chosen?: Layout,
): RosterText {
  const lines = text
    .normalize()
    .split(/[\r\n\u2028\u2029]+/)
    .filter((line) => line.trim());
  // Whatever stands above the names of the columns is a title.
  const headingAt = lines
    .slice(0, MOST_HEADINGS)
    .findLastIndex((line) => cellsOf(line).some((cell) => NAME_HEADING.test(cell)));
  const body = withoutProse(lines.slice(headingAt + 1));
  const heading = cellsOf(lines[headingAt] ?? "");
  const columns = heading.flatMap((cell, column) =>
    heading.length > 1 && NAME_HEADING.test(cell) ? column : [],
  );
  const rows = body.map((line) => candidatesIn(cellsOf(line), columns));

  const layout = chosen ?? (columns.length > 0 ? "joined" : guessLayout(body, rows));
  const width = { first: 1, joined: 2, each: Infinity }[layout];
  const names = rows.flatMap((cells) =>
    layout === "each"
      ? cells.flatMap((cell) => cell.split(BETWEEN_NAMES))
      : cells.slice(0, width).join(" ") || [],
  );
  const read = new Set(body.filter((_, row) => rows[row]?.length));
  return {
    names: toldApart(names, taken),
    leftOut: [
      ...new Set([
        ...lines.filter((line) => !read.has(line)).map(tidy),
        ...rows.flatMap((cells) => cells.slice(width)),
      ]),
    ],
    layout: rows.some((cells) => cells.length > 1) ? layout : null,
  };
}

const tidy = (text: string): string => text.replace(/[\s"\u200b\ufeff]+/gu, " ").trim();

function cellsOf(line: string): string[] {
  const text = line.replace(EMAIL, "");
  const hasTabs = text.includes("\t");
  // As in "Khan, Amir; Lopez, Bea", the stronger mark parts the cells.
  const marks = SEMICOLONS.some((mark) => text.includes(mark)) ? SEMICOLONS : COMMAS;
  const [cells = []] = parse(text, {
    delimiter: hasTabs ? "\t" : marks,
    // A stray quotation mark would swallow the rest of the line.
    quote: text.split('"').length % 2 === 1,
    relax_quotes: true,
    ltrim: !hasTabs,
  });
  return cells.map((cell) => tidy(cell.replace(LIST_MARK, "").replaceAll(",", " ")));
}

/** Leaves out titles, and the greetings around a numbered list or a table. */
function withoutProse(lines: readonly string[]): string[] {
  const marks = lines.map((line) => LIST_MARK.test(line) || line.includes("\t"));
  const isList = marks.filter(Boolean).length > 1;
  const listed = isList ? lines.slice(marks.indexOf(true), marks.lastIndexOf(true) + 1) : lines;
  return listed.filter((line) => !TITLE.test(line.trim()));
}

/** Beside a name, a cell with a digit is a number, a date or a class. */
function candidatesIn(cells: readonly string[], nameColumns: readonly number[]): string[] {
  const named = nameColumns.length > 0 ? nameColumns.map((column) => cells[column] ?? "") : cells;
  const words = named.filter((cell) => /\p{L}/u.test(cell));
  const plain = words.filter((cell) => !/\p{Nd}/u.test(cell));
  return plain.length > 0 && nameColumns.length === 0 ? plain : words;
}

function guessLayout(lines: readonly string[], rows: readonly string[][]): Layout {
  const isRunningText = (line: string, row: number): boolean =>
    (line.match(EMAIL)?.length ?? 0) > 1 ||
    (!line.includes("\t") && /[,;،؛] |[，、]/u.test(line) && (rows[row]?.length ?? 0) > 2);
  if (rows.length === 1 || lines.some(isRunningText)) return "each";

  // A column of notes has gaps, and one of houses or sexes repeats itself.
  const seconds = rows.filter((cells) => cells.length > 0).map((cells) => cells[1]);
  const areSurnames =
    seconds.every((cell) => cell && cell.length > 1) &&
    4 * new Set(seconds).size >= 3 * seconds.length;
  return areSurnames ? "joined" : "first";
}

function toldApart(names: readonly string[], taken: readonly string[]): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  const lastNumbers = new Map<string, number>();
  return names.map((wanted) => {
    let number = lastNumbers.get(wanted) ?? 1;
    let name = shortened(wanted, GUEST_NAME_LENGTH.max);
    while (used.has(name.toLowerCase()))
      name = `${shortened(wanted, GUEST_NAME_LENGTH.max - 4)} ${++number}`;
    lastNumbers.set(wanted, number);
    used.add(name.toLowerCase());
    return name;
  });
}

/** A long name keeps its first and last words. */
function shortened(name: string, most: number): string {
  if ([...name].length <= most) return name;
  return [...name.replace(/ .* /u, " ")].slice(0, most).join("").trim();
}
