import { readReleases } from "@/lib/released/testing/releases";
import { DESKTOP, expect, test } from "./support/fixtures";

// scripts/releases/browser-data.ts says what was done in each release's browser.

for (const { version, browser } of readReleases().filter((release) => release.browser)) {
  test(`a browser that used ${version} keeps its game, its lessons and its rules`, async ({
    newPlayer,
    server: { origin },
  }) => {
    const storageState = { cookies: [], origins: [{ origin, localStorage: browser.localStorage }] };
    const player = await newPlayer({ ...DESKTOP, storageState });
    const { page } = player;
    await page.context().addCookies(browser.cookies.map((cookie) => ({ ...cookie, url: origin })));

    await page.goto("/local");
    const boardOf = (name) => page.getByRole("grid", { name: `${name}’s waters` });
    for (const name of ["Mia", "Leo"]) {
      for (const cell of ["A1", "B2"])
        await expect(player.cell(cell, boardOf(name))).toHaveAccessibleName(/miss|hit|sunk/);
    }
    const target = (await player.headline.textContent()).startsWith("Mia") ? "Leo" : "Mia";
    await player.cell("C3", boardOf(target)).press("Enter");
    await expect(player.cell("C3", boardOf(target))).toHaveAccessibleName(/miss|hit|sunk/);

    await page.goto("/learn");
    await expect(player.link(/Done$/)).toHaveText([/Finish a wounded ship/, /Hide your fleet/]);

    await player.openLobby();
    await player.playComputer();
    const { rules } = await player.view();
    expect(rules).toMatchObject({ rows: 7, columns: 9, shots: 2 });
    expect(rules.fleet[0].name).toBe("Nautilus");
  });
}
