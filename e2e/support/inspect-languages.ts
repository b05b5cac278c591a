import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import { LANGUAGES } from "@/lib/words/languages";
import { PSEUDO_CODE } from "@/lib/words/pseudo";
import { expect } from "./fixtures";

/** Names that the site gave, unlike the others that a page marks as names. */
const SITES_NAME = /^(Guest \d+|Anonymous|Random|Cadet|Captain|Admiral|Battleship)$/;
/** Arabic mirrors the page, so it and English find most faults. CI asks for every language. */
const SWEPT = process.env.ALL_LANGUAGES ? Object.keys(LANGUAGES) : ["en", "ar"];
const PHONE = { width: 320, height: 568 };
/** The narrowest at which the header holds every section. */
const LAPTOP = { width: 1024, height: 720 };

/** Draws the page again where it stands, as the menu does. A dialog may be covering the menu. */
async function redrawIn(page, code) {
  const name = PREFERENCE_COOKIES.language;
  await page.context().addCookies([{ name, value: code, url: new URL(page.url()).origin }]);
  await page.evaluate(() => next.router.refresh());
  await page.waitForFunction((wanted) => document.documentElement.lang === wanted, code);
}

/** All that a page shows or says, apart from what is code or is marked as another language. */
function readWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("script, style, code, pre, textarea, body [lang]")) continue;
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
      texts.push(element.getAttribute(name) ?? "");
    if (element.matches("input:not([type], [readonly])")) texts.push(element.value);
  }
  return texts;
}

/** Text that spills out of its control or is clipped. A player's name may be cut short. */
function readCut() {
  const isCut = (element) => {
    const { overflowX, display } = getComputedStyle(element);
    const holds = /hidden|clip/.test(overflowX) || element.matches("button, a, label, th, .card");
    const scrolls = /auto|scroll/.test(overflowX) && !element.matches("dialog");
    if (!holds || scrolls || display === "inline" || element.clientWidth <= 1) return false;
    const text = document.createRange();
    const box = element.getBoundingClientRect();
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement } = walker.currentNode;
      const isApart = parentElement.closest("[class*=sr-only], .absolute, svg, .overflow-x-auto");
      if (isApart && !element.matches(".absolute")) continue;
      text.selectNode(walker.currentNode);
      const { left, right, width } = text.getBoundingClientRect();
      if (width > 0 && (left < box.left - 1 || right > box.right + 1)) return true;
    }
    return false;
  };
  const cut = [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest("svg") && isCut(element))
    .filter((element) => !element.querySelector("bdi") || element.closest("h1"))
    .map((element) => element.textContent.slice(0, 60));
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...cut, `the page is ${scrollWidth} px wide`] : cut;
}

/** Checks that a screen fits in each language, and has no word but the catalogue's and the `typed` ones. */
export async function inspectLanguages(page, name, typed) {
  const viewport = page.viewportSize();
  await redrawIn(page, PSEUDO_CODE);
  const texts = await page.evaluate(readWords);
  const names = await page.locator("bdi").allTextContents();
  // A page may show an address of the site, and its own id or code.
  const { host, pathname } = new URL(page.url());
  const address = new RegExp(`(https?://)?${host}\\S*`, "g");
  const known = [
    pathname.split("/")[2] ?? "",
    ...typed,
    ...names.filter((each) => !SITES_NAME.test(each)),
  ];
  const isForeign = (word) => !known.some((text) => text.includes(word));
  const outside = texts.filter((text) =>
    text
      .replace(address, "")
      .match(/[a-z]{2,}/gi)
      ?.some(isForeign),
  );
  expect.soft([...new Set(outside)], `${name}: text outside the catalogue`).toEqual([]);

  const sizes = [PHONE, LAPTOP];
  for (const code of SWEPT.toReversed()) {
    await redrawIn(page, code);
    // Each language starts at the size that the last one ended at.
    for (const size of sizes.reverse()) {
      await page.setViewportSize(size);
      expect
        .soft(await page.evaluate(readCut), `${name} in ${code} at ${size.width} px`)
        .toEqual([]);
    }
  }
  await page.context().clearCookies({ name: PREFERENCE_COOKIES.language });
  await page.setViewportSize(viewport);
}
