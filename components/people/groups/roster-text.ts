import { parse } from "csv-parse/browser/esm/sync";
import { GUEST_NAME_LENGTH } from "@/lib/protocol/name-lengths";

// Reads a list of names as it comes from a spreadsheet or an email. The leader sees the result
// and can put it right, so a guess is better here than a refusal.

export const LONGEST_LIST = 40_000;

const EMAIL = /[<(]?[^\s<>(),;"]+@[^\s<>(),;"]+[>)]?/gu;
const LIST_MARK = /^\s*(?:\(?\p{Nd}+\s*[.):、．）–-]|\p{Nd}+ |[-–*•·●◦>]+)\s*/u;
const SEPARATORS = [",", ";", "،", "؛", "，", "、", "；"];
const NAME_HEADING =
  /^(?:(?:first|last|given|family|full|pupil|student|child)(?:['’]s)?\s*)?(?:(?:sur|fore|vor|nach|familien)?name[ns]?|pupils?|students?|children|schüler\S*|nombres?|apellidos?|alumn[oa]s?|noms?|prénoms?|élèves?|имя|фамилия|фио|ф\.и\.о\.|ученики?|姓名|名字|学生|الاسم|اسم الطالب|الأسماء|الطلاب)$/iu;
const GROUP_HEADING =
  /^(?:class|year|grade|group|klasse|clase|classe|класс|الصف)(?:\s|$)|班$|名单$|[:：]$/iu;

export interface RosterText {
  readonly names: readonly string[];
  /** Lines that were taken for headings, or held no name. */
  readonly leftOut: readonly string[];
}

/** `taken` are the names that the group has already. */
export function readRosterText(text: string, taken: readonly string[] = []): RosterText {
  const lines = text
    .normalize()
    .split(/[\r\n\u2028\u2029]+/)
    .filter((line) => line.trim());
  const start = countHeadings(lines);
  const body = lines.slice(start);
  const rows = body.map(cellsOf);
  const found = isRunningList(body, rows)
    ? rows
    : namesInTable(rows, cellsOf(lines[start - 1] ?? ""));
  const byLine = found.map((names) => names.filter(hasLetter));
  return {
    names: toldApart(byLine.flat(), taken),
    leftOut: [...lines.slice(0, start), ...body.filter((_, row) => byLine[row]?.length === 0)].map(
      tidy,
    ),
  };
}

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const tidy = (text: string): string => text.replace(/[\s"\u200b\ufeff]+/gu, " ").trim();

function cellsOf(line: string): string[] {
  const text = line.replace(EMAIL, "");
  const [cells = []] = parse(text, {
    delimiter: text.includes("\t") ? "\t" : SEPARATORS,
    // A stray quotation mark would swallow the rest of the line.
    quote: text.split('"').length % 2 === 1,
    relax_quotes: true,
    ltrim: !text.includes("\t"),
  });
  return cells.map((cell) => tidy(cell.replace(LIST_MARK, "")));
}

function countHeadings(lines: readonly string[]): number {
  const isMarked = (line: string): boolean => LIST_MARK.test(line) || line.trim().includes("\t");
  const marked = lines.filter(isMarked).length;
  const isHeading = (line: string): boolean =>
    GROUP_HEADING.test(line.trim()) ||
    cellsOf(line).some((cell) => NAME_HEADING.test(cell)) ||
    (!isMarked(line) && marked > 1 && 2 * marked > lines.length);
  const first = lines.findIndex((line) => !isHeading(line));
  return first < 0 ? lines.length : first;
}

/** As in "Amir, Bea, Cal", where a comma ends a name. In a table it ends a column. */
function isRunningList(lines: readonly string[], rows: readonly string[][]): boolean {
  if (lines.some((line) => line.includes("\t"))) return false;
  if (rows.length === 1 || lines.some((line) => (line.match(EMAIL)?.length ?? 0) > 1)) return true;
  const widths = rows.map((cells) => cells.length);
  return Math.max(...widths) > 2 && new Set(widths).size > 1;
}

/** The columns that a heading calls names. Without one, the first two that hold words and no digits. */
function namesInTable(rows: readonly string[][], heading: readonly string[]): string[][] {
  const named = heading.flatMap((cell, column) =>
    heading.length > 1 && NAME_HEADING.test(cell) ? column : [],
  );
  return rows.map((cells) => {
    const [first, ...rest] =
      named.length > 0
        ? named.map((column) => cells[column] ?? "").filter(hasLetter)
        : cells.filter(hasLetter);
    const second = rest.find((cell) => !/\p{Nd}/u.test(cell) && cell.length > 1);
    return [tidy(`${first ?? ""} ${second ?? ""}`)];
  });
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

/** Drops whole words from the end where it can. */
function shortened(name: string, most: number): string {
  const letters = [...name];
  if (letters.length <= most) return name;
  const start = letters.slice(0, most + 1).join("");
  return start.includes(" ")
    ? start.slice(0, start.lastIndexOf(" "))
    : letters.slice(0, most).join("");
}
