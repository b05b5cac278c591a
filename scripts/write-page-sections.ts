// Lists, for each page, the sections of the catalogue that its browser code names.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { importGraph, reachableFrom, readSource, sourcesIn } from "./import-graph";
import { CATALOGUES, keysIn } from "./message-keys";

const FRAME = ["app/layout.tsx", "app/error.tsx", "app/not-found.tsx"];
const pages = sourcesIn("app").filter((file) => file.endsWith("/page.tsx"));
const graph = await importGraph([...FRAME, ...pages]);

function sectionsUsedBy(entries: string[]): string[] {
  const isClient = (file: string): boolean => readSource(file).startsWith('"use client"');
  const inBrowser = reachableFrom(graph, reachableFrom(graph, entries).filter(isClient));
  const heavy = inBrowser.find((file) => CATALOGUES.test(file) || file.endsWith("/schemas.ts"));
  assert.ok(!heavy, `${entries} would send ${heavy} to the browser.`);
  const sections = inBrowser.flatMap(keysIn).map((key) => key.replace(/\..*/, ""));
  if (inBrowser.includes("lib/words/problems.ts")) sections.push("error");
  return [...new Set(sections)].sort();
}

const inFrame = sectionsUsedBy(FRAME);
const byPage: Record<string, string[]> = { frame: inFrame };
for (const file of pages) {
  const page = file.slice("app".length, -"/page.tsx".length) || "/";
  const sections = sectionsUsedBy([file]).filter((section) => !inFrame.includes(section));
  if (sections.length === 0) continue;
  const tag = `<PageWords page="${page}">`;
  assert.ok(readSource(file).includes(tag), `${file} must wrap what it shows in ${tag}.`);
  byPage[page] = sections;
}

mkdirSync("lib/words/generated", { recursive: true });
writeFileSync("lib/words/generated/page-sections.json", JSON.stringify(byPage));
