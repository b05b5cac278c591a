import { readFileSync } from "node:fs";
import { problemOf } from "@/lib/protocol/errors";
import { isRefusal, type Rules, readFleet, type Ship } from "@/lib/rules";
import { StartError, systemCodeOf } from "@/lib/server/platform/start-error";
import { inEnglish } from "@/lib/words/english";

/** One fleet a line. Blank lines, letter case and the kind of line end make no difference. */
export function readLayouts(path: string, rules: Rules): Ship[][] {
  const layouts = readText(path)
    .split(/\r\n|\r|\n/)
    .flatMap((line, index) => {
      // Spreadsheets add quotes and separators, and word processors lengthen dashes.
      const text = line
        .replace(/[",;]/g, " ")
        .replace(/\s*\p{Pd}\s*/gu, "-")
        .replace(/\s*\+\s*/g, "+")
        .trim();
      if (text === "") return [];
      const ships = readFleet(rules, text);
      if (isRefusal(ships))
        throw new StartError(`${path}, line ${index + 1}: ${inEnglish(problemOf(ships))}`);
      return [ships];
    });
  if (layouts.length === 0) throw new StartError(`${path} holds no fleet.`);
  return layouts;
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell writes UTF-16 when output is sent to a file.
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
    return new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    throw new StartError(`Cannot read ${path} (${systemCodeOf(error)}).`);
  }
}
