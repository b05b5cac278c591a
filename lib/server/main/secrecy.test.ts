import { afterAll, beforeAll, expect, test } from "vitest";
import { allPoints, formatCell, formatFleet, pointsOf, readShip } from "@/lib/rules";
import { Client, FLEET, seatTwo, WATER } from "@/lib/server/testing/client";
import { freshDatabase } from "@/lib/server/testing/databases";
import { SiteProcess } from "@/scripts/site-process";

// The same fleet twice, but for the three ships that are never hit.
const TWIN_FLEETS = [FLEET, "A1-A5 C3-F3 D8-D10 J1-J3 H7-I7"];
const SHOTS = ["B1", "A1", "A2", "A3", "A4", "A5", "C3", "G5"];

const site = new SiteProcess();
const clients = [];
let database;
site.client = (token) => clients[clients.push(new Client(site, token)) - 1];

beforeAll(async () => {
  database = await freshDatabase();
  Object.assign(site.environment, database.environment);
  await site.start();
});

afterAll(async () => {
  for (const socket of clients.flatMap((client) => client.sockets)) socket.close();
  await site.stop();
  await database.remove();
});

/** A guest with a token for streams and sockets, and a cookie for pages. */
async function newGuest() {
  const client = site.client((await site.client().post("/guests")).token);
  const { secret } = await client.post("/me/links");
  const first = await fetch(`${site.origin}/api/auth/csrf`);
  const cookiesOf = (response) =>
    response.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
  const body = new URLSearchParams({ ...(await first.json()), secret, json: "true" });
  const signedIn = await fetch(`${site.origin}/api/auth/callback/link`, {
    method: "POST",
    headers: { Cookie: cookiesOf(first) },
    body,
  });
  return Object.assign(client, { cookie: cookiesOf(signedIn) });
}

async function follow(viewer, id) {
  const socket = await viewer.connect();
  const frames = [];
  socket.io.engine.on("packet", ({ type, data }) => type === "message" && frames.push(data));
  await socket.emitWithAck("watch", { gameId: id, after: 0 });
  return { viewer, socket, frames, stream: await viewer.stream(`/games/${id}/stream`) };
}

/**
 * A page's markup as it is, and then every word and number of the data in its scripts. React numbers
 * and orders that data's rows as they happen to finish, so the numbers go and the words are sorted.
 */
function inAStableOrder(html) {
  const pushes = [...html.matchAll(/self\.__next_f\.push\(\[1,(".*?")\]\)<\/script>/g)];
  const rows = pushes
    .map(([, text]) => JSON.parse(text))
    .join("")
    .split("\n")
    .map((row) => row.replace(/^\w*:/, ""));
  const data = rows
    .filter((row) => !/^I\[|^"\/_next|^"[A-Z]\w+"$/.test(row))
    .join()
    .replace(/"\$[L@]?[\da-f]+(:[\w:]+)?"/g, "");
  return (
    html.replace(/<script.*?<\/script>/g, "") +
    (data.match(/"[^"]*":"?[\w-]+|[\w-]+/g) ?? []).sort().join("\n")
  );
}

/** Plays one twin, and gives the bytes that a spectator and the opponent were sent, by channel. */
async function bytesSentToOutsiders(hider, seeker, fleet) {
  const { id, inviteCode } = await seatTwo(site, { first: "opponent" }, [hider, seeker]);
  const followers = [await follow(site.client(), id), await follow(seeker, id)];
  await hider.place(id, fleet);
  const answers = [await seeker.place(id)];
  for (const [turn, cell] of SHOTS.entries()) {
    answers.push(await seeker.fire(id, cell));
    await hider.fire(id, WATER[turn]);
  }
  const { version } = await hider.view(id);
  // Presence is told only when it changes, which a latecomer makes sure of.
  await site.client().watch(id);

  const sent = { answers: JSON.stringify(answers) };
  for (const [index, { viewer, socket, frames, stream }] of followers.entries()) {
    await expect.poll(() => stream.lines.at(-1).version).toBe(version);
    // How often it is told depends on when the server's second ticks.
    const isPresence = (frame) => frame.startsWith('2["presence"');
    await expect.poll(() => frames.some(isPresence)).toBe(true);
    await socket.emitWithAck("watch", { gameId: id, after: 0 });
    sent[`socket ${index}`] = frames.filter((frame) => !isPresence(frame)).join("\n");
    sent[`presence ${index}`] = [
      ...new Set(frames.filter(isPresence).map((frame) => frame.replace(/:(true|false|\d+)/g, ""))),
    ].join();
    sent[`stream ${index}`] = stream.text;
    for (const path of [
      "/api/v1/games/ID",
      "/api/v1/games/ID/events",
      "/api/v1/games/ID/export",
      "/api/v1/games/ID/review",
      "/game/ID",
      "/game/ID/picture.png",
    ]) {
      const response = await fetch(site.origin + path.replace("ID", id), {
        headers: { Cookie: viewer.cookie ?? "" },
      });
      const nonce = /nonce-(.*?)'/.exec(response.headers.get("content-security-policy"))[1];
      sent[`${path} ${index}`] = Buffer.from(await response.arrayBuffer())
        .toString("latin1")
        .replaceAll(nonce, "NONCE");
    }
  }
  const alike = (text) =>
    text
      .replaceAll(id, "ID")
      .replaceAll(inviteCode, "CODE")
      .replace(/(serverTime|paused|online)(\\?":)\w+/g, "$1$2")
      .replace(/\b\d{13}\b|\d{4}-[\d-]+T[\d:.]+Z/g, "TIME");
  return Object.fromEntries(
    Object.entries(sent).map(([channel, text]) => [
      channel,
      channel.startsWith("/game/ID ") ? inAStableOrder(alike(text)) : alike(text),
    ]),
  );
}

test("a daily fleet is in no answer or page until its hunt is over", async () => {
  const [hunter, rival] = [await newGuest(), await newGuest()];
  const { date } = await hunter.get("/daily");
  const rivals = await rival.post("/hunts", { daily: date });
  let done = rivals;
  for (const cell of allPoints(rivals.rules).map(formatCell)) {
    if (!done.over) done = await rival.post(`/hunts/${rivals.id}/shots`, { cells: [cell] });
  }
  const ships = done.fleet.map(readShip);
  const shipCells = ships.flatMap(pointsOf).map(formatCell);
  const { id } = await hunter.post("/hunts", { daily: date });
  const water = allPoints(done.rules)
    .map(formatCell)
    .find((cell) => !shipCells.includes(cell));
  const answers = [JSON.stringify(await hunter.post(`/hunts/${id}/shots`, { cells: [water] }))];

  const read = async (path, reader) =>
    (await fetch(site.origin + path, { headers: { Cookie: reader?.cookie ?? "" } })).text();
  const paths = [id, done.id].flatMap((each) => [
    `/hunt/${each}`,
    `/hunt/${each}/review`,
    `/api/v1/hunts/${each}`,
    `/api/v1/hunts/${each}/review`,
  ]);
  for (const path of [
    ...paths,
    "/",
    "/daily",
    `/api/v1/daily?date=${date}`,
    "/api/v1/me/export",
    `/u/${done.player.handle}`,
  ]) {
    for (const reader of [hunter, null]) answers.push(await read(path, reader));
  }
  const namesAShip = (text) =>
    shipCells.some((cell) => new RegExp(`(?<!data-cell=)"${cell}\\\\?"`).test(text)) ||
    text.includes(formatFleet(ships));
  expect(answers.filter(namesAShip)).toEqual([]);
  expect(namesAShip(await read(`/hunt/${done.id}/review`, rival))).toBe(true);
});

test("twin games that differ only in unhit ships send outsiders the same bytes", async () => {
  const [hider, seeker] = [await newGuest(), await newGuest()];
  const first = await bytesSentToOutsiders(hider, seeker, TWIN_FLEETS[0]);
  const second = await bytesSentToOutsiders(hider, seeker, TWIN_FLEETS[1]);
  // The opponent's own fleet shows that a fleet would be noticed, and that the page knew them.
  expect(first["/game/ID 1"]).toContain('"at":"J8');
  for (const channel of Object.keys(first))
    expect.soft(second[channel], channel).toBe(first[channel]);
});
