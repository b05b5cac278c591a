import { createTranslator } from "use-intl/core";
import { expect, test } from "vitest";
import { importGraph, reachableFrom, readSource, sourcesIn } from "@/scripts/testing/import-graph";
import { catalogue } from "./en";
import { messagesIn } from "./testing/translation-faults";

// The type checker finds a key that is missing. These find the rest.

const CATALOGUES = /^lib\/words\/(en|translations)\//;
const MESSAGES = messagesIn(catalogue);
const SOURCES = sourcesIn("app", "components", "lib").filter((file) => !CATALOGUES.test(file));
const KEY = new RegExp(
  `["\`]((?:${Object.keys(catalogue).join("|")})\\.(?:[\\w.-]|\\$\\{.*?\\})+)["\`]`,
  "g",
);

/** The keys that a file names. One with a `${…}` in it stands for a family. */
const keysIn = (file) => [...readSource(file).matchAll(KEY)].map(([, key]) => key);

test("every message is used", () => {
  const texts = SOURCES.map(readSource);
  const patterns = SOURCES.flatMap(keysIn).map(
    (key) => new RegExp(`^${key.replace(/\$\{.*?\}/g, "([\\w-]+)")}$`),
  );
  const isNamed = (word) => texts.some((text) => new RegExp(`"${word}"|\\b${word}:`).test(text));
  function isUsed(key) {
    const [section, code, why] = key.split(".");
    if (/^error$|Error$/.test(section)) {
      // An error is named by its code where it is made, and by its `why` if it has one.
      const made = new RegExp(`(refused?\\(|code[: =]+)\\s*"${code}"`);
      return texts.some((text) => made.test(text)) && (!why || isNamed(why));
    }
    return patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isNamed));
  }
  expect(MESSAGES.map(([key]) => key).filter((key) => !isUsed(key))).toEqual([]);
});

test("every message is well formed", () => {
  const faults = [];
  const t = createTranslator({
    locale: "en",
    messages: catalogue,
    onError: (error) => faults.push(error.message),
  });
  for (const [key, message] of MESSAGES) {
    const values = [...message.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]);
    const tags = [...message.matchAll(/<(\w+)>/g)].map(([, name]) => [name, String]);
    t.markup(key, Object.fromEntries([...values, ...tags]));
  }
  expect(faults).toEqual([]);
});

test("no label or title is written in a page or a component", () => {
  const literal =
    /\b(aria-label|alt|hint|label|lead|legend|placeholder|submitLabel|success|title)(=|: )\{?["`][A-Za-z].*/g;
  const screens = SOURCES.filter((file) => /^(app|components)\//.test(file));
  expect(screens.flatMap((file) => readSource(file).match(literal) ?? [])).toEqual([]);
});

test("a page is sent the sections that its browser code uses, and no others", async () => {
  const frame = ["app/layout.tsx", "app/error.tsx", "app/not-found.tsx"];
  const pages = SOURCES.filter((file) => /^app\/(.*\/)?page\.tsx$/.test(file));
  const graph = await importGraph([...frame, ...pages]);

  function usedBy(entries) {
    const boundaries = reachableFrom(graph, entries).filter((file) =>
      readSource(file).startsWith('"use client"'),
    );
    const inBrowser = reachableFrom(graph, boundaries);
    expect(inBrowser.filter((file) => CATALOGUES.test(file))).toEqual([]);
    const sections = inBrowser.flatMap(keysIn).map((key) => key.split(".")[0]);
    if (inBrowser.includes("lib/words/problems.ts")) sections.push("error");
    return [...new Set(sections)].sort();
  }
  const sentBy = (file) =>
    /<PageWords\s+sections=\{\[([^\]]*)/.exec(readSource(file))?.[1].match(/\w+/g) ?? [];

  const everywhere = usedBy(frame);
  const used = pages.map((page) => [
    page,
    usedBy([page]).filter((section) => !everywhere.includes(section)),
  ]);
  const sent = [frame[0], ...pages].map((file) => [file, sentBy(file)]);
  expect(Object.fromEntries(sent)).toEqual({ [frame[0]]: everywhere, ...Object.fromEntries(used) });
});
