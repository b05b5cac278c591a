import { readFileSync } from "node:fs";
import { allPoints, formatCell, PRESETS } from "@/lib/rules";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

test("five guests go from the link to the podium, though one never shows up", async ({
  newPlayer,
}) => {
  const organiser = await newPlayer();
  await organiser.openLobby();
  await organiser.press(organiser.link("Tournaments"));
  await organiser.press(organiser.link("New tournament"));
  await expect(organiser.text(/^It will take about \d+ min\.$/)).toBeVisible();
  await organiser.page.getByLabel("Clock").selectOption("120");
  await organiser.page.getByLabel("Name").fill("Lunch cup");
  organiser.typed.push("Lunch cup");
  await inspect(organiser, "new tournament");
  await organiser.press(organiser.button("Make the tournament"));
  const link = await organiser.page.getByLabel("Tournament link").inputValue();
  const path = new URL(link).pathname;

  const players = {};
  for (const name of ["Ada", "Ben", "Cy", "Dee", "Eli"]) {
    const player = await newPlayer(name === "Ada" ? PHONE : DESKTOP);
    await player.page.goto(link);
    await player.page.getByLabel("Your name").fill(name);
    await player.press(player.button("Join the tournament"));
    await expect(player.text("You are in.")).toBeVisible();
    players[name] = player;
  }
  await players.Eli.page.goto("about:blank");
  await expect(
    organiser.page.getByRole("list", { name: "Entrants" }).getByRole("listitem"),
  ).toHaveCount(5);
  await organiser.press(organiser.button("Start now"));
  await expect(organiser.page.getByRole("region", { name: "Bracket" })).toBeVisible();
  await inspect(organiser, "bracket");

  // The earlier name in the alphabet wins, and the organiser does not wait for Eli's clock.
  let tournament = await organiser.api("GET", path);
  for (; tournament.phase !== "over"; tournament = await organiser.api("GET", path)) {
    const {
      players: handles,
      runningGameId,
      number,
    } = tournament.pairings.find((each) => each.runningGameId);
    const names = handles
      .map((handle) => tournament.standings.find((each) => each.handle === handle).name)
      .sort();
    const [winner, loser] = names.map((name) => players[name]);
    await expect(winner.page).toHaveURL(`/game/${runningGameId}`);
    await winner.ready();
    if (names[1] === "Eli") {
      await organiser.press(organiser.button("Organise"));
      await organiser.press(organiser.button(`${names[0]} wins`));
      await organiser.page
        .getByRole("dialog", { name: /against/ })
        .getByRole("button", { name: /wins$/ })
        .press("Enter");
      await expect(winner.headline).toHaveText("Game aborted");
      await organiser.page.reload();
    } else {
      await expect(loser.page).toHaveURL(`/game/${runningGameId}`);
      await loser.ready();
      await expect(loser.page.getByRole("grid")).toHaveCount(2);
      await loser.resign();
      await expect(loser.button("Rematch")).toBeHidden();
      await loser.link("Back to the tournament").press("Enter");
    }
    const decided = async () =>
      (await organiser.api("GET", path)).pairings.find((each) => each.number === number).verdict;
    await expect.poll(decided).not.toBeNull();
    const hasNext = (await winner.api("GET", "/me/games")).games.length > 0;
    await winner
      .link(hasNext ? "Your next game is ready" : "Back to the tournament")
      .press("Enter");
    if (!hasNext) await expect(winner.headline).toHaveText("Lunch cup");
  }

  const podium = ({ page }) => page.getByRole("list", { name: "Podium" }).getByRole("listitem");
  await expect(podium(players.Ada).first()).toHaveText("1 Ada");
  await expect(players.Ada.text("You finished 1st.")).toBeVisible();
  await inspect(players.Ada, "podium");
  await players.Ada.menu("My games");
  await expect(players.Ada.page.getByRole("region", { name: "Podiums" })).toContainText(
    "Lunch cup 1st of 5",
  );
  const [download] = await Promise.all([
    organiser.page.waitForEvent("download"),
    organiser.link("Results as CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("\r\n1,Ada,");
  await organiser.press(organiser.link("Big screen"));
  await expect(podium(organiser)).toHaveCount(3);
  await expect(organiser.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await inspect(organiser, "big screen");
});

test("a workshop's page shows a team as it plays, and opens its match", async ({
  newPlayer,
  request,
}) => {
  const teacher = await newPlayer();
  await teacher.page.goto("/bots");
  await teacher.press(teacher.button("New workshop"));
  await teacher.page.getByLabel("Name", { exact: true }).fill("Year 9");
  await teacher.press(teacher.button("Make the workshop"));
  const address = await teacher.page.getByLabel("Address of a new game").inputValue();
  const { game_id } = await (await request.get(address.replace("TEAM", "Otters"))).json();
  for (const guess of allPoints(PRESETS.classic).map(formatCell)) {
    await request.post(new URL("/turn", address).href, {
      data: { game_id, response: { hit: false }, guess: { guess } },
    });
  }
  await teacher.press(teacher.text("1 match · provisional"));
  teacher.typed.push("Year 9");
  await inspect(teacher, "workshop");
  await teacher.press(teacher.link(/^\d+ shots$/));
  await expect(teacher.headline).toHaveText("Otters vs Random");
});

test("an arena tells namesakes apart, counts down in its games, and says when they no longer count", async ({
  newPlayer,
}) => {
  const organiser = await newPlayer({ ...DESKTOP, timezoneId: "Asia/Tokyo" });
  await organiser.becomeGuest();
  const make = (terms) =>
    organiser.api("POST", "/tournaments", {
      name: "Cup",
      format: "arena",
      turnSeconds: 120,
      ...terms,
    });
  const { id } = await make({ minutes: 1 });
  const sams = [await newPlayer(), await newPlayer(PHONE)];
  for (const sam of sams) {
    await sam.page.goto("/tournaments");
    await sam.page.getByLabel("Join code").fill(` ${id.toUpperCase()}`);
    await sam.press(sam.button("Go"));
    await sam.page.getByLabel("Your name").fill("Sam");
    await sam.press(sam.button("Join the tournament"));
    await expect(sam.text("You are in.")).toBeVisible();
  }
  await organiser.api("POST", `/tournaments/${id}/start`);
  for (const sam of sams) await sam.ready();
  await expect(sams[1].text(/^The arena ends in \d+ s/)).toBeVisible();
  await organiser.page.goto(`/tournaments/${id}`);
  await organiser.press(organiser.button("Organise"));
  await expect(organiser.button(/^.?Sam \(\d+\).? wins$/)).toHaveCount(2);

  // The arena's minute is used for what needs no game.
  const startsAt = new Date(Date.now() + 3.6 * 86_400_000);
  const later = await make({
    format: "knockout",
    turnSeconds: 86_400,
    startsAt: startsAt.getTime(),
  });
  await organiser.page.goto(`/tournaments/${later.id}`);
  const weekday = startsAt.toLocaleDateString("en", { weekday: "long", timeZone: "Asia/Tokyo" });
  await expect(organiser.text(new RegExp(`starts ${weekday}.* \\d+:\\d\\d`))).toBeVisible();
  await organiser.press(organiser.button("Join the tournament"));
  await expect(organiser.text("so you need not wait")).toBeVisible();
  const { user } = await organiser.api("GET", "/me");
  await organiser.api("DELETE", `/tournaments/${later.id}/entrants/${user.handle}`);
  await expect(organiser.text("The organiser has removed you.")).toBeVisible();
  const { code } = await organiser.api("POST", "/workshops", { name: "Code club" });
  await organiser.page.goto(`/tournaments?code=${code}`);
  await expect(organiser.headline).toHaveText("Code club");

  const over = sams[1].text("The arena is over, so this game no longer counts.");
  await expect(over).toBeVisible({ timeout: 120_000 });
  await sams[0].resign();
  await sams[1].page.reload();
  await expect(over).toBeVisible();
  expect((await organiser.api("GET", `/tournaments/${id}`)).standings).toMatchObject([
    { points: 0 },
    { points: 0 },
  ]);
});
