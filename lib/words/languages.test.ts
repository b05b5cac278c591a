import { expect, test } from "vitest";
import { inPlainDigits } from "@/lib/protocol/digits";
import { chooseLanguage } from "./choose-language";
import { factsOf, listOf } from "./formats";
import { LANGUAGES } from "./languages";
import { localeFor } from "./locales";
import { displayName, shipName, storedName } from "./names";
import { wordProblem } from "./problems";

const wordsIn = async (code) => (await localeFor(code)).translator;

test.each([
  ["es-MX,es;q=0.9,en;q=0.8", "", null, "es"],
  ["ZH-Hans-CN", "", null, "zh"],
  ["pt-BR, fr;q=0.5, de;q=0.7", "", null, "de"],
  ["ar;q=0, ru_RU;q=0.1", "", null, "ru"],
  ["pt, *", "", null, "en"],
  ["constructor,;;q=,", "__proto__", "toString", "en"],
  ["de", "fr", null, "fr"],
  ["de", "fr", "ar", "ar"],
])(
  "a browser of %j with the cookie %j and a player of %j reads %s",
  (accept, cookie, own, code) => {
    const headers = new Headers({
      "Accept-Language": accept,
      Cookie: `battleship.language=${cookie}`,
    });
    expect(chooseLanguage(headers, own)).toBe(code);
  },
);

test.each(Object.keys(LANGUAGES))(
  "in %s, a guest's given name is known when typed back",
  async (code) => {
    const t = await wordsIn(code);
    const shown = displayName(t, { kind: "guest", name: "Guest 4821", handle: "guest-4821" });
    for (const typed of [shown, ` ${shown.toUpperCase()} `, shown.replace("4821", "٤٨٢١")])
      expect(storedName(t, typed)).toBe("Guest 4821");
    expect(storedName(t, "Agent 007")).toBe("Agent 007");
  },
);

test("the site's own names are translated, and typed ones are not", async () => {
  const t = await wordsIn("ru");
  expect(["Cruiser", "Bismarck"].map((name) => shipName(t, name))).toEqual(["Крейсер", "Bismarck"]);
  expect(displayName(t, { kind: "guest", name: "Guest star", handle: "guest-1" })).toBe(
    "Guest star",
  );
});

test("lists, ordinals and refusals follow the language", async () => {
  const t = await wordsIn("de");
  expect(listOf(t, ["A1", "A2", "A3"])).toBe("A1, A2 und A3");
  expect(factsOf(t, ["A1", false, "Treffer"])).toBe("A1, Treffer");
  expect(t("daily.rank", { rank: 2 })).not.toContain("2nd");
  expect(wordProblem(t, { code: "not_your_turn" })).toMatch(/^Du bist/);
});

test("each keyboard's digits are understood", () => {
  expect(["٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "０１２３４５６７８９"].map(inPlainDigits)).toEqual(
    Array(3).fill("0123456789"),
  );
});
