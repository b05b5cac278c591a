import { chromium, expect, type Page } from "@playwright/test";
import { findBrowser, QUIET_BROWSER_FLAGS } from "../find-browser";

interface Entry {
  readonly name: string;
  readonly value: string;
}

/** What a release left in a browser that never signed in. */
export interface BrowserData {
  readonly cookies: readonly Entry[];
  readonly localStorage: readonly Entry[];
}

/** Uses the pages as a visitor would. e2e/released.spec.ts says what must come of it later. */
export async function writeBrowserData(baseURL: string): Promise<BrowserData> {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: QUIET_BROWSER_FLAGS,
  });
  try {
    const page = await browser.newPage({ baseURL, reducedMotion: "reduce" });
    await finishLessons(page);
    await beginGameOnOneDevice(page);
    await saveRules(page);
    const { cookies, origins } = await page.context().storageState();
    return {
      cookies: cookies.map(({ name, value }) => ({ name, value })),
      localStorage: origins.flatMap((origin) => origin.localStorage),
    };
  } finally {
    await browser.close();
  }
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name }).check();
}

/** Moves each ship by keyboard, as `[name, keys]`. */
async function arrange(page: Page, moves: readonly [string, string][]): Promise<void> {
  for (const [name, keys] of moves) {
    const ship = page.getByRole("button", { name: new RegExp(`^${name}`) });
    await expect(ship).toBeEnabled();
    await ship.focus();
    await page.keyboard.type(keys);
  }
}

async function finishLessons(page: Page): Promise<void> {
  await page.goto("/learn");
  await page.getByRole("link", { name: /^Finish a wounded ship/ }).click();
  for (const [step, cells] of ["C4 B3 D3 E3", "D2 D1", "C5 D5"].entries()) {
    if (step > 0) await page.getByRole("button", { name: "Go on" }).press("Enter");
    for (const cell of cells.split(" ")) await page.locator(`[data-cell="${cell}"]`).press("Enter");
  }
  await expect(page.getByRole("link", { name: "Next lesson" })).toBeVisible();

  await page.goto("/learn/hiding");
  await arrange(page, [
    ["Battleship", "a1"],
    ["Destroyer", "rf6"],
  ]);
  await press(page, "Ready");
  await expect(page.getByRole("link", { name: "All lessons" })).toBeVisible();
}

/** Mia and Leo have each fired at A1 and B2. */
async function beginGameOnOneDevice(page: Page): Promise<void> {
  await page.goto("/local");
  await choose(page, "Skirmish");
  await page.getByLabel("Player 1").fill("Mia");
  await page.getByLabel("Player 2").fill("Leo");
  await press(page, "Start");
  for (const name of ["Mia", "Leo"]) {
    await page.getByRole("button", { name: `I am ${name}` }).press("Enter");
    await page.getByRole("button", { name: "Ready" }).press("Enter");
  }
  const headline = page.getByRole("heading", { level: 1 });
  await expect(headline).toHaveText(/’s turn$/);
  for (const cell of ["A1", "A1", "B2", "B2"]) {
    const target = (await headline.textContent())?.startsWith("Mia") ? "Leo" : "Mia";
    const board = page.getByRole("grid", { name: `${target}’s waters` });
    await board.locator(`[data-cell="${cell}"]`).press("Enter");
    await expect(headline).toHaveText(`${target}’s turn`);
  }
}

async function saveRules(page: Page): Promise<void> {
  await page.goto("/");
  await choose(page, "Custom…");
  await page.getByLabel("Rows").selectOption("7");
  await page.getByLabel("Columns").selectOption("9");
  await page.getByLabel("Name of ship 1").fill("Nautilus");
  await page.getByLabel("Shots a turn").selectOption("2");
  await press(page, "Use these rules");
}
