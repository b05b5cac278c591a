import { expect, test } from "vitest";
import { catalogue, ENGLISH_ONLY } from "./en";
import { LANGUAGES } from "./languages";
import { translationFaults } from "./testing/translation-faults";

const forPlayers = (sections) =>
  Object.fromEntries(Object.entries(sections).filter(([name]) => !ENGLISH_ONLY.includes(name)));

test.each(Object.keys(LANGUAGES))("%s has every key, placeholder and plural form", async (code) => {
  const { locale, load } = LANGUAGES[code];
  const translation = forPlayers((await load()).catalogue);
  expect(translationFaults(locale, forPlayers(catalogue), translation)).toEqual([]);
  // It is shown without being parsed.
  expect(Object.values(translation.outage).join()).not.toMatch(/[{<]/);
});

test.each([
  [{}, "sunk is missing"],
  [
    { sunk: "{n, plural, one {#} few {#} many {#} other {#}} <b>{nam}</b>" },
    "sunk is given no text named nam,sunk leaves out name",
  ],
  [
    { sunk: "{n, plural, one {#} few {#} other {#}} <b>{name}</b>" },
    'sunk has no form "many" for n',
  ],
  [{ sunk: "{n, number} {name}" }, "sunk leaves out b"],
  [{ sunk: "{n, number} <b>{name, number}</b>" }, "sunk is given no number named name"],
  [{ sunk: "{n, number} <b>{name}</b>", hit: "Ранен" }, "hit is not in English"],
])("the check finds what is wrong with %j", (translation, faults) => {
  const english = { sunk: "<b>{name}</b> sank {n, plural, one {# ship} other {# ships}}" };
  expect(translationFaults("ru", english, translation).join()).toBe(faults);
});
