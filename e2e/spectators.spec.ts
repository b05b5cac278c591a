import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/fixtures";
import { startBattle } from "./support/player";

const messages = ({ page }) =>
  page.getByRole("log", { name: "Messages" }).filter({ visible: true });

async function say({ page }, text) {
  const field = page.getByRole("textbox", { name: "Message" });
  await field.fill(text);
  await field.press("Enter");
}

/** What each board on the page says, in the order they are drawn. */
async function boards(player) {
  const grids = await player.page.getByRole("grid").all();
  return Promise.all(grids.map((grid) => player.marks(grid)));
}

test("a late spectator sees the same battle, rewinds, chats apart, and follows a rematch", async ({
  newPlayer,
}) => {
  const [host, friend, fan] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  await startBattle(host, friend, "Anyone");
  await host.fire("B2");
  await friend.fire("B2");

  await fan.page.goto("/watch");
  const card = fan.page.locator(`a[href="/game/${host.gameId}"]`);
  await expect(card).toContainText("2 shots");
  await host.fire("C3");
  await expect(card).toContainText("3 shots");
  await card.click();
  await expect(host.text("1 watching")).toBeVisible();
  expect(await boards(fan)).toEqual([
    await friend.marks(friend.enemy),
    await host.marks(host.enemy),
  ]);
  expect(await fan.page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

  await fan.button("Previous move").click();
  await friend.fire("D4");
  await expect(fan.headline).toHaveText("Move 2 of 4");
  expect((await boards(fan)).map((marks) => marks.length)).toEqual([1, 1]);
  await fan.button("Back to live").click();
  await expect(fan.headline).toHaveText(/is aiming/);

  await say(fan, "<b>Привет</b> 🚢");
  await expect(messages(fan)).toContainText("<b>Привет</b> 🚢");
  await say(host, "x".repeat(501));
  await expect(host.text("at most 500 characters")).toBeVisible();
  await expect(host.page.getByRole("textbox", { name: "Message" })).toHaveValue("x".repeat(501));
  await say(host, "x".repeat(500));
  await expect(friend.button("Chat, 1 unread")).toBeVisible();
  for (const corner of ["A1", "A10", "J1", "J10"]) await friend.cell(corner).tap({ trial: true });
  await friend.press(friend.button("Chat, 1 unread"));
  await friend.press(friend.button("Nice shot"));
  await friend.press(friend.button("Close"));
  await expect(friend.button("Chat")).toBeVisible();
  await host.page.reload();
  await expect(messages(host)).toHaveText(
    /^Guest \d+ x{500} \d\d:\d\dGuest \d+ Nice shot \d\d:\d\d$/,
  );
  await expect(messages(fan)).not.toContainText("Nice shot");
  await host.button("Mute chat").click();
  await expect(messages(host)).not.toContainText("Nice shot");
  await host.button("Unmute chat").click();

  await host.resign();
  await host.button("Spectators").click();
  await expect(messages(host)).toContainText("Привет");
  await host.button("Rematch").click();
  await friend.press(friend.button("Accept"));
  await expect(host.headline).toHaveText("Arrange your fleet");
  await expect(fan.page).toHaveURL(host.page.url());
});

test("a replay shows at every move what each player saw live", async ({ newPlayer }) => {
  const [host, friend, reader] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { mode: "Streak" });
  const [near, far] = [await host.waters(), await friend.waters()];
  const turns = [
    [host, far.ships[15]],
    [host, far.ships[16]],
    [host, far.water[0]],
    [friend, near.ships[0]],
    [friend, near.water[0]],
    [host, far.water[1]],
  ];
  const seenLive = [];
  for (const [move, [player, cell]] of turns.entries()) {
    for (const { page } of [host, friend]) {
      await expect(page.getByRole("list", { name: "Moves" }).getByRole("listitem")).toHaveCount(
        move,
      );
    }
    // A spectator's page has the host's waters first, and a player's has the enemy's first.
    seenLive.push([(await boards(host)).reverse(), await boards(friend)]);
    await player.fire(cell);
  }
  await friend.resign();

  const { page } = reader;
  await page.goto(`/game/${host.gameId}?move=0`);
  for (const [move, views] of seenLive.entries()) {
    await expect(reader.headline).toHaveText(`Move ${move} of 6`);
    for (const seat of [0, 1]) {
      await page.getByLabel("Show").selectOption(`${seat}`);
      expect(await boards(reader)).toEqual(views[seat]);
    }
    await reader.headline.click();
    await page.keyboard.press("ArrowRight");
  }
  await expect(reader.headline).toHaveText(/ won$/);

  await page.getByLabel("Show").selectOption("both");
  await reader.button(/^2 Guest/).click();
  await expect(page).toHaveURL(/\?move=2$/);
  expect((await boards(reader)).map((marks) => marks.length)).toEqual([17, 17]);
  await page.getByRole("slider").fill("4");
  await expect(reader.headline).toHaveText("Move 4 of 6");
  await page.getByLabel("Speed").selectOption("4");
  await reader.button("Play").click();
  await expect(reader.headline).toHaveText(/ won$/);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    reader.link("Download").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).moves).toHaveLength(6);
});

/** React numbers and writes a page's data as the database answers, so that order can vary. */
function inSteadyOrder(html) {
  const DATA = /<script[^>]*>self\.__next_f\.push\((\[1,.*?\])\)<\/script>/g;
  const data = [...html.matchAll(DATA)].map(([, json]) => JSON.parse(json)[1]).join("");
  const rows = data
    .split("\n")
    .map((row) => row.replace(/^\w*:/, "").replace(/"\$[L@]?[\da-f]+(?=[":])/g, '"$'))
    .filter((row) => !/^(I\[|"\/_next\/static\/)/.test(row));
  const [head, body] = html.replace(DATA, "").split("<body>");
  return [...head.split(/(?=<)/).sort(), body, ...rows.sort()].join("\n");
}

test("pages, frames and pictures are the same wherever the enemy's unhit ships lie", async ({
  newPlayer,
}) => {
  const [hider, seeker, fan] = [await newPlayer(), await newPlayer(), await newPlayer()];
  for (const player of [hider, seeker]) {
    await player.openLobby();
    await player.playComputer();
  }
  const shipsAt = (...cells) => ({ ships: cells.map((at) => ({ at, direction: "right" })) });

  async function everythingSeenWith(hidden) {
    const { id, inviteCode } = await seeker.api("POST", "/games", {
      opponent: "invite",
      first: "me",
    });
    const command = (player, name, body) => player.api("POST", `/games/${id}/${name}`, body);
    await hider.api("POST", `/invites/${inviteCode}/accept`);
    await command(seeker, "fleet", shipsAt("A1", "B1", "C1", "D1", "E1"));
    const seen = [];
    for (const { page } of [seeker, fan]) {
      const frames = [];
      seen.push(frames);
      page.once("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => /^4[23]/.test(payload) && frames.push(payload)),
      );
      await page.goto(`/game/${id}`);
      await page.locator("[data-link=live]").waitFor();
    }
    await command(hider, "fleet", hidden);
    await command(seeker, "shots", { cells: ["A1"] });
    await command(hider, "shots", { cells: ["J1"] });
    for (const { page } of [seeker, fan]) {
      await expect(page.getByRole("list", { name: "Moves" })).toContainText("J1");
      seen.push(inSteadyOrder(await (await page.request.get(`/game/${id}`)).text()));
      seen.push((await (await page.request.get(`/game/${id}/picture.png`)).body()).toString("hex"));
    }
    // Presence comes when people come and go, so its frames are checked for shape instead.
    const isPresence = (frame) =>
      /^42\["presence",\{"gameId":"\w+","players":\[(\{"connected":\w+,"online":\w+,"claimAt":null\},?){2}\],"spectators":\d,"paused":false\}\]$/.test(
        frame,
      );
    // Notices tell of the earlier game too, so they may hold only these fields.
    const noticeFields =
      /"(notices|type|gameId|phase|opponent|name|handle|kind|flag|deadline|deadlineNear)":/g;
    const isNotices = (frame) =>
      frame.startsWith('42["notices"') && !frame.replace(noticeFields, "").includes('":');
    const isOfTheGame = (frame) => !isPresence(frame) && !isNotices(frame);
    return seen.map((part) =>
      String(Array.isArray(part) ? part.filter(isOfTheGame) : part)
        .replaceAll(id, "ID")
        .replace(/\d{13}|\d{4}-[\d-]+T[\d:.]+Z/g, "TIME")
        .replace(/(nonce\\?"?[=:]\\?")[^"\\]+/g, "$1"),
    );
  }

  const first = await everythingSeenWith(shipsAt("A1", "C1", "E1", "G1", "I1"));
  for (const part of first.slice(0, 3)) expect(part).toContain('"cell":"A1","result":"hit"');
  expect(await everythingSeenWith(shipsAt("A1", "J5", "B8", "F4", "H9"))).toEqual(first);
});
