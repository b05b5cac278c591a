import { execFile, spawn, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { PROGRAM } from "@/scripts/site-process";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

async function download(request, origin, file, testInfo) {
  const path = testInfo.outputPath(file);
  writeFileSync(path, await (await request.get(`${origin}/examples/${file}`)).body());
  return path;
}

test("a person challenges the example bot and finishes the game", async ({
  newPlayer,
  server,
  request,
}, testInfo) => {
  const player = await newPlayer();
  await player.page.goto("/signup");
  await player.signUp("maker");
  await player.menu("Bots");
  await expect(player.page.getByLabel("Run bot.mjs")).toHaveValue(
    `curl -O ${server.origin}/examples/bot.mjs && node bot.mjs ${server.origin}`,
  );
  await player.press(player.button("Make a bot"));
  await player.page.getByLabel("Bot name").fill("Minnow");
  await player.press(player.button("Make the bot"));
  const TOKEN = await player.page.getByRole("textbox", { name: "Token", exact: true }).inputValue();
  await player.page.mouse.click(5, 300);
  await player.page.keyboard.press("Escape");
  await expect(player.page.getByLabel("Run bot.mjs with the token")).toHaveValue(
    new RegExp(`TOKEN=${TOKEN} node`),
  );
  await player.press(player.button("Close"));

  const script = await download(request, server.origin, "bot.mjs", testInfo);
  const bot = spawn(process.execPath, [script, server.origin], { env: { TOKEN } });
  try {
    await player.press(player.button("Challenge"));
    await player.choose("Salvo");
    await player.press(player.button("Send the challenge"));
    await expect(player.text("Minnow bot is ready")).toBeVisible();
    await player.ready();
    const untried = Object.values(await player.waters()).flat();
    for (;;) {
      await expect(player.headline).toHaveText(/^Your|Victory|Defeat/);
      const { turn } = await player.view();
      if (!turn) break;
      await player.fire(...untried.splice(0, turn.shots));
    }
    await expect(player.button("Challenge again")).toBeVisible();
    bot.kill();
    await expect(player.text("Minnow is offline.")).toBeVisible();
    await expect(player.button("Challenge again")).toBeHidden();
    await player.page.goto("/u/Minnow");
    await player.press(player.button("Challenge"));
    await player.press(player.button("Send the challenge"));
    await expect(player.text("Minnow is offline. The challenge will wait")).toBeVisible();
  } finally {
    bot.kill();
  }
});

test("people challenge each other from a profile", async ({ newPlayer }) => {
  const [sender, receiver] = [await newPlayer(), await newPlayer(PHONE)];
  await receiver.page.goto("/signup");
  await receiver.signUp("rival");
  async function challenge() {
    await sender.page.goto("/u/rival");
    await sender.press(sender.button("Challenge"));
    await sender.press(sender.button("Send the challenge"));
    await expect(sender.text("Waiting for rival to accept")).toBeVisible();
  }
  await challenge();
  // Putting the notice away answers nothing.
  await receiver.press(receiver.button("Hide this notice"));
  await receiver.press(receiver.page.getByRole("button", { name: /^Notices/ }));
  await receiver.press(receiver.button("Decline the challenge"));
  await expect(sender.headline).toHaveText("Challenge closed");
  await receiver.press(receiver.button("Close"));
  await challenge();
  await receiver.press(receiver.link("View"));
  await expect(receiver.button("Block or report")).toBeVisible();
  await inspect(receiver, "challenge");
  await receiver.press(
    receiver.page.getByRole("main").getByRole("button", { name: "Decline the challenge" }),
  );
  await expect(sender.headline).toHaveText("Challenge closed");
  await challenge();
  await receiver.press(receiver.link("View"));
  await receiver.press(receiver.button("Join the game"));
  await expect(sender.text("rival is placing ships")).toBeVisible();
});

test("the Python example plays to the end", async ({ newPlayer, server, request }, testInfo) => {
  test.skip(spawnSync("python3", ["--version"]).status !== 0, "Python is not installed.");
  const script = await download(request, server.origin, "take_turn.py", testInfo);
  const { stdout } = await promisify(execFile)("python3", [
    "-I",
    script,
    server.origin,
    "captain",
    "0",
  ]);
  const [, link, winner] = /^Watch at (\S+)\s+The winner is the (client|server)\s*$/.exec(stdout);
  const watcher = await newPlayer();
  await watcher.page.goto(link);
  await expect(
    watcher.text(`${winner === "client" ? "take_turn.py" : "Captain"} won.`),
  ).toBeVisible();
  await watcher.page.getByRole("slider").fill("1");
  await watcher.press(watcher.button("Next move"));
  await expect(watcher.text(/^Exchange 2 of/)).toBeVisible();
  await expect(
    watcher.page.getByRole("region", { name: /^Exchanges/ }).getByRole("row"),
  ).toHaveCount(3);
});

test("the watch page shows exchanges and a warning as they happen", async ({
  newPlayer,
  server,
  request,
}) => {
  const { game_id, watch } = await (await request.get(`${server.origin}/new_game?name=Ada`)).json();
  const turn = async (response, guess) =>
    (
      await request.post(`${server.origin}/turn`, { data: { game_id, response, guess: { guess } } })
    ).json();
  const watcher = await newPlayer();
  const { page } = watcher;
  await page.goto(watch);
  const { guess } = await turn({}, "F3");
  await expect(
    watcher.cell("F3", page.getByRole("grid", { name: "Random’s waters" })),
  ).toHaveAccessibleName(/miss|hit/);
  await turn({ hit: true, sunk: "battleship" }, "F3");
  await expect(watcher.text(`Since ${guess.guess}, your answers fit no legal fleet`)).toBeVisible();
  await expect(page.getByRole("row", { name: /F3 again/ })).toBeVisible();
});

test("a program reaches the ladder, and its worst game opens in the replay", async ({
  newPlayer,
  server,
  request,
}, testInfo) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const { token } = await (
    await request.post(`${server.origin}/api/v1/guests`, { data: { name: "Sprat", bot: true } })
  ).json();
  const script = await download(request, server.origin, "hunter.mjs", testInfo);
  const battleship = (...words) =>
    promisify(execFile)(
      process.execPath,
      [PROGRAM, ...words, "--program", `"${process.execPath}" "${script}"`, "--rules", "skirmish"],
      { env: { BATTLESHIP_TOKEN: token } },
    );
  await battleship("trial", server.origin, "--games", "100");
  await page.goto("/bots");
  await player.press(player.link("Skirmish"));
  await expect(page.getByRole("row", { name: /Sprat/ })).toHaveText(/^1.*Sprat.*100 fleets.*± \d/);
  await inspect(player, "ladder");

  const { stdout } = await battleship(
    "arena",
    "--games",
    "5",
    "--worst",
    "1",
    "--save",
    testInfo.outputPath(),
  );
  const [[, turns], [, path]] = [/, (\d+) turns/.exec(stdout), /Saved (.*)/.exec(stdout)];
  await player.menu("Open a game file");
  const chooser = page.getByLabel("Choose a file");
  await expect(chooser).toBeEnabled();
  const edited = readFileSync(path, "utf8").replace('"miss"', '"hit"');
  await chooser.setInputFiles({
    name: "edited.json",
    mimeType: "application/json",
    buffer: Buffer.from(edited),
  });
  await expect(player.text(/has been edited or damaged: move \d+ does not agree/)).toBeVisible();
  await chooser.setInputFiles(path);
  await expect(player.text(new RegExp(`^Move \\d+ of ${turns}`))).toBeVisible();
  await expect(page.getByRole("region", { name: "The coach" })).toBeVisible();
  await inspect(player, "game-file");
  await player.press(player.link("Open another file"));
  await expect(chooser).toBeEnabled();
});
