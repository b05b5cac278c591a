import { catalogue } from "@/lib/words/en";
import { readSource } from "./import-graph";

export const CATALOGUES = /^lib\/words\/(en|translations)\//;

const KEY = new RegExp(
  `["\`]((?:${Object.keys(catalogue).join("|")})\\.(?:[\\w.-]|\\$\\{.*?\\})+)["\`]`,
  "g",
);

/** The keys that a file names. One with a `${…}` in it stands for a family. */
export function keysIn(file: string): string[] {
  return [...readSource(file).matchAll(KEY)].map(([, key = ""]) => key);
}
