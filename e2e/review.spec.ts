import { expect, JOURNEY, PHONE, test } from "./support/fixtures";
import { startBattle } from "./support/player";

test(
  "a result leads to a lesson, and the lesson to a retry that is graded",
  JOURNEY,
  async ({ newPlayer }) => {
    const [player, friend] = [await newPlayer(PHONE), await newPlayer()];
    const { page } = player;
    const ships = ["B2", "E2", "G1"].map((at) => ({ at, direction: "right" }));
    await startBattle(player, friend, { rules: "skirmish" }, { ships });
    for (const [cell, reply] of [
      ["B3", "D4"],
      ["B4", "C3"],
      ["G7", "C5"],
    ]) {
      await player.fire(cell);
      await friend.fire(reply);
    }

    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/review?*", (route) => released.then(() => route.continue()));
    await friend.resign();
    await expect(player.text("The coach is looking")).toBeVisible();
    const place = await player.button("Rematch").boundingBox();
    release();
    await expect(player.text("After two hits in a row")).toBeVisible();
    expect(await player.button("Rematch").boundingBox()).toEqual(place);
    await expect(page.getByRole("region", { name: "Result" })).toContainText(
      /Shots3Shot quality\d+%/,
    );

    await player.press(player.link("Show me"));
    const coach = page.getByRole("region", { name: "The coach" });
    const board = page.getByRole("grid", { name: "The board before this shot" });
    await expect(coach).toContainText("Shot 3 · Mistake Lesson 1 of");
    await expect(coach).toContainText(
      "The hits at B3 and B4 were in a row. B5 carried on the line",
    );
    await expect(player.cell("B5", board)).toHaveAccessibleName(/^B5, untried, \d+%, better$/);
    expect(await page.locator(".sea text").count()).toBeLessThanOrEqual(4);
    await player.choose("Every chance");
    expect(await page.locator(".sea text").count()).toBeGreaterThan(40);

    await player.press(player.button("Try this shot again"));
    await expect(page.locator(".sea text")).toHaveCount(0);
    for (const [cell, verdict] of [
      ["E3", /E3: Mistake.*would have hit/],
      ["B5", /B5: Best.*Well chosen/],
    ]) {
      await player.press(player.cell(cell, board));
      await player.press(player.button(`Fire at ${cell}`));
      await expect(coach).toContainText(verdict);
    }
    await expect(page.getByRole("region", { name: "Shots to sink this very fleet" })).toContainText(
      /Cadet\d+Captain\d+Admiral\d+/,
    );

    await player.choose(/^Guest/);
    await expect(player.text("Nothing to mend")).toBeVisible();
    await player.press(player.link("Back to the game"));
    await expect(player.link("Show me")).toBeVisible();
    await page.goBack();
    await expect(player.text("Nothing to mend")).toBeVisible();
    await page.goForward();
    await player.link("Show me").press("Enter");
    await expect(coach).toContainText("Shot 3 · Mistake Lesson 1 of");
    await player.menu("My games");
    await expect(page.getByRole("region", { name: "Shot quality" })).toContainText(
      "Follow the line of your hits",
    );
  },
);

test("a game against Admiral opens as a review, and Admiral says that it has learned", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await player.startComputerGame({ opponent: { computer: "admiral" } });
  await player.ready();
  for (const cell of ["B1", "A2", "A1", "E5"]) await player.fire(cell);
  await player.resign();
  await player.press(player.link("Review"));

  await expect(player.headline).toHaveText("Admiral won");
  await expect(player.text("You resigned.")).toBeVisible();
  await expect(player.text(/The fleet was (hard|easy|hidden)/)).toBeVisible();
  await player.press(player.text("The figures"));
  await expect(player.text(/a random fleet takes it 4\d\.\d/)).toBeVisible();
  await expect(page.getByRole("img", { name: /reached \d+ of 17 hits/ })).toBeVisible();
  await page.getByRole("slider", { name: "Every shot" }).fill("1");
  await expect(player.cell("A1", page.getByRole("grid").first())).toHaveAccessibleName(
    "A1, untried, 8%",
  );
  await player.press(player.button("Next shot"));
  await expect(player.text(/^Shot 2 · /)).toBeVisible();

  await player.button("Try this shot again").press("Enter");
  await page.keyboard.type("f6");
  await page.keyboard.press("Enter");
  await expect(player.text(/^F6: (Best|Good|Weak|Mistake)$/)).toBeVisible();

  await player.press(player.link("Back to the game"));
  await player.press(player.button("Rematch"));
  await expect(
    player.text("Admiral has studied 1 fleet from your games against it."),
  ).toBeVisible();

  // Admiral fires first in the rematch.
  await player.ready();
  await expect(player.headline).toHaveText("Your shot");
  await player.resign();
  await player.press(player.link("Review"));
  await expect(player.text("You fired no shots in this game.")).toBeVisible();
  await expect(player.text("Nothing to mend")).toBeHidden();
});
