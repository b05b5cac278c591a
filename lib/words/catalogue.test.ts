import { createTranslator } from "use-intl/core";
import { expect, test } from "vitest";
import { readSource, sourcesIn } from "@/scripts/import-graph";
import { CATALOGUES, keysIn } from "@/scripts/message-keys";
import { catalogue } from "./en";
import { messagesIn } from "./testing/translation-faults";

// The type checker finds a key that is missing. These find the rest.

const MESSAGES = messagesIn(catalogue);
const SOURCES = sourcesIn("app", "components", "lib").filter((file) => !CATALOGUES.test(file));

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
