import { formatCell, isSunkAt, rivalsOf, shotsAt, untriedPoints } from "@/lib/rules";
import { expect, JOURNEY, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

const tab = ({ page }, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const waters = ({ page }, name) => page.getByRole("grid", { name: `${name}’s waters` });
const podium = ({ page }) => page.getByRole("list", { name: "Places" }).getByRole("listitem");

async function openTable(host, ...choices) {
  await host.openLobby();
  await host.press(host.button("Open a table"));
  for (const choice of choices) await host.choose(choice);
  await host.press(host.button("Get the link"));
  await host.isLive();
  return host.page.getByLabel("Invite link").inputValue();
}

async function addComputer(host, level) {
  await host.press(host.button("Add the computer"));
  await host.press(host.button(level));
  await expect(host.page.getByRole("dialog")).toBeHidden();
}

async function fireAt(player, name, cell) {
  await expect(player.headline).toHaveText("Your shot");
  await tab(player, name).check();
  const target = player.cell(cell, waters(player, name));
  await player.press(target);
  if (player.touch) await player.press(player.button(`Fire at ${cell}`));
}

test(
  "a table of four plays to its podium, by touch, mouse and keyboard, and has a rematch",
  JOURNEY,
  async ({ newPlayer }) => {
    const players = [
      await newPlayer(PHONE),
      await newPlayer(),
      await newPlayer(),
      await newPlayer(PHONE),
    ];
    const [host, second, typist] = players;
    const link = await openTable(host);
    for (const [index, player] of players.slice(1).entries()) {
      await expect(host.text(`Seated: ${index + 1} of 4.`)).toBeVisible();
      await player.join(link);
    }
    for (const player of players) await player.ready();
    typist.press = (locator) => locator.press("Enter");
    const fleets = await Promise.all(players.map((player) => player.waters()));
    const names = (await host.view()).players.map(({ name }) => name);

    // Everyone misses until the host's turn, who then sinks all three.
    let view = await host.view();
    for (; view.turn; view = await host.view()) {
      const { seat } = view.turn;
      const target = rivalsOf(view, seat).find((rival) => !isSunkAt(view, rival));
      const tried = shotsAt(view, target).shots.map(({ cell }) => cell);
      const cell = fleets[target][seat === 0 ? "ships" : "water"].find(
        (each) => !tried.includes(each),
      );
      await fireAt(players[seat], names[target], cell);
      await expect.poll(async () => (await host.view()).version).toBe(view.version + 1);
      if (seat === 0 && target === 1 && tried.length === 0) {
        await expect(second.text(`${names[0]} hit you at ${cell}. You are next.`)).toBeVisible();
        await expect(typist.page.getByRole("log", { name: "Last move" })).toContainText(
          `${names[0]} hit ${names[1]} at ${cell}.`,
        );
        await expect(tab(typist, names[0])).toHaveAccessibleName(/Points: 1 Firing/);
      }
    }

    await expect(host.headline).toHaveText("Victory!");
    await expect(second.headline).toHaveText("Place 4");
    await expect(podium(second)).toHaveText([
      /^1.*For staying afloat: 9 Points: 36$/,
      /^2/,
      /^3/,
      /^4 You.*Points: 0$/,
    ]);

    for (const player of [host, second, typist]) await player.press(player.button("Rematch"));
    await expect(players[3].text(/^For a rematch: .*, .* and /)).toBeVisible();
    await host.press(host.button("Start without the others"));
    for (const player of [host, second, typist])
      await expect(player.headline).toHaveText("Arrange your fleet");
    await players[3].press(players[3].link("Review"));
    await expect(players[3].page.getByRole("region", { name: "The coach" })).toBeVisible({
      timeout: 60_000,
    });
  },
);

test("the host arranges teams and a head start, starts early, and a player aims while waiting", async ({
  newPlayer,
}) => {
  const [host, child] = [await newPlayer(), await newPlayer(PHONE)];
  await child.join(await openTable(host, "6", "Two teams"));
  const { name } = (await child.view()).players[1];
  await host.press(host.button(`Change ${name}`));
  await host.page.getByRole("radio", { name: "Medium" }).click();
  await expect(
    child.text(`Head start for ${name}. Extra bombs and torpedoes: 2 of each.`),
  ).toBeVisible();
  await host.press(host.button("Move to the other team"));
  await inspect(host, "waiting-room");
  await host.press(host.button("Start with 2"));
  await expect(host.text("The teams must be the same size.")).toBeVisible();
  for (const level of ["Random", "Random"]) await addComputer(host, level);
  await host.press(host.button("Start with 4"));
  for (const player of [host, child]) await player.ready();

  await tab(child, (await host.view()).players[0].name).check();
  await expect(
    child.page.getByRole("grid").getByRole("button", { name: /Battleship/ }),
  ).toHaveCount(4);
  await expect(child.button(/^Bomb/)).toBeHidden();

  await expect.poll(async () => (await host.view()).turn.seat % 2).toBe(0);
  const view = await host.view();
  const [mover, waiter] = view.turn.seat === 0 ? [host, child] : [child, host];
  const tried = shotsAt(view, 1).shots.map(({ cell }) => cell);
  const [first, second] = untriedPoints(view.rules, [])
    .map(formatCell)
    .filter((cell) => !tried.includes(cell));
  await tab(waiter, "Random 1").check();
  await waiter.press(waiter.cell(second, waters(waiter, "Random 1")));
  await fireAt(mover, "Random 1", first);
  await expect(waiter.cell(first, waters(waiter, "Random 1"))).toHaveAccessibleName(/miss|hit/);
  await expect(waiter.cell(second, waters(waiter, "Random 1"))).toHaveAccessibleName(/aimed/);
  await expect(child.button(/^Bomb/)).toBeVisible();

  await child.api("POST", `/games/${child.gameId}/chat`, { room: "team", text: "Left edge!" });
  await host.press(host.button("Team 1"));
  await expect(host.text("Left edge!")).toBeVisible();
  host.typed.push("Left edge!");
  await inspect(host, "table");
  for (const player of [child, host]) await player.api("POST", `/games/${host.gameId}/resign`, {});
  await expect(podium(host)).toHaveCount(4);
  await inspect(host, "podium");
});

test("three share one device, which shows no fleet while it is passed on", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto("/local");
  await player.choose("3");
  await player.press(player.button("Start"));
  for (const number of [1, 2, 3]) {
    await player.press(player.button(`I am Player ${number}`));
    await player.press(player.button("Ready"));
  }
  for (const cell of ["A1", "B2", "C3"]) {
    await expect(page.locator(".board, .seat-tab")).toHaveCount(0);
    await player.press(player.button(/^I am/));
    await player.press(player.cell(cell, page.getByRole("grid")));
    await player.press(player.button(`Fire at ${cell}`));
    await expect(player.text(new RegExp(`^You (hit|missed) Player . at ${cell}`))).toBeVisible();
    await player.press(player.button(/^Pass to/));
  }
  await page.reload();
  for (const leaver of [1, 2]) {
    await player.press(player.button(/^I am/));
    await player.more("Leave the table");
    await player.press(
      page
        .getByRole("dialog", { name: "Leave this table?" })
        .getByRole("button", { name: "Leave the table" }),
    );
    if (leaver === 1) {
      await player.closeMenu();
      await player.press(player.button(/^Pass to/));
    }
  }
  await expect(podium(player)).toHaveCount(3);
  await player.press(player.button("Review"));
  await expect(page.getByRole("region", { name: "The coach" })).toBeVisible({ timeout: 60_000 });
});
