import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { allPoints, formatCell } from "@/lib/rules";
import { Client, exchangeMisses, startBattle, startRatedBattle } from "@/lib/server/testing/client";
import { freshDatabase } from "@/lib/server/testing/databases";
import { Visitor } from "@/scripts/releases/visitor";
import { SiteProcess } from "@/scripts/site-process";

// Routes and pages are found by themselves, so one that is added later is walked too.

const [PUPIL, SHY, CUP] = ["Xylia", "Xyshy", "Xebec Cup"];
const password = "correct horse";

const site = new SiteProcess({ RATE_LIMITS: "off" });
const clients = [];
site.client = (token, user) => clients[clients.push(new Client(site, token, user)) - 1];
let database;
let school;

beforeAll(async () => {
  database = await freshDatabase();
  Object.assign(site.environment, database.environment);
  await site.start();
  school = await setUpSchool();
});

afterAll(async () => {
  for (const socket of clients.flatMap((client) => client.sockets)) socket.close();
  await site.stop();
  await database.remove();
});

async function signedIn(provider, fields) {
  const browser = new Visitor(site.origin);
  await browser.submit(`callback/${provider}`, fields);
  const client = site.client();
  client.headers = {
    Cookie: Object.entries(browser.cookies)
      .map((pair) => pair.join("="))
      .join("; "),
  };
  return Object.assign(client, await client.get("/me"));
}

async function account(name) {
  await site.client().post("/accounts", { name, password });
  return signedIn("password", { name, password });
}

async function finishDaily(player) {
  const { date } = await player.get("/daily");
  let hunt = await player.post("/hunts", { daily: date });
  for (const cell of allPoints(hunt.rules).map(formatCell)) {
    if (!hunt.over) hunt = await player.post(`/hunts/${hunt.id}/shots`, { cells: [cell] });
  }
  return hunt.id;
}

/** A teacher whom anyone can find, who has played with a guest and with a private account. */
async function setUpSchool() {
  const [teacher, shy] = [await account("teacher"), await account(SHY)];
  const pupil = await signedIn("guest", { name: PUPIL });
  await shy.post("/me/privacy", { reach: "people" });
  await shy.post(`/games/${(await startRatedBattle(site, [teacher, shy])).id}/resign`);
  await finishDaily(shy);

  const cup = await teacher.post("/tournaments", {
    name: CUP,
    format: "knockout",
    turnSeconds: null,
  });
  for (const player of [teacher, pupil]) await player.post(`/tournaments/${cup.id}/join`);
  const id = (await teacher.post(`/tournaments/${cup.id}/start`)).pairings[0].runningGameId;
  for (const player of [teacher, pupil]) await player.place(id);
  const { seat, turn } = await teacher.view(id);
  const [host, friend] = seat === turn.seat ? [teacher, pupil] : [pupil, teacher];
  await exchangeMisses({ id, host, friend }, 4);
  await pupil.post(`/games/${id}/chat`, { text: "Hello" });
  await pupil.post(`/games/${id}/resign`);
  await vi.waitUntil(
    async () => (await teacher.get(`/tournaments/${cup.id}`)).phase === "over",
    20_000,
  );
  await vi.waitUntil(
    async () => (await read(teacher, "/u/teacher")).includes(`${id}/review`),
    60_000,
  );
  await pupil.connect();
  return { teacher, pupil, cup, gameId: id };
}

function pagePaths() {
  return readdirSync(new URL("../../../app", import.meta.url), { recursive: true })
    .filter((file) => /(^|\/)(page|route)\.tsx?$/.test(file) && !file.includes("[..."))
    .map(
      (file) => `/${file}`.replace(/\/(page|route)\.tsx?$/, "").replace(/\/\(.*?\)/g, "") || "/",
    );
}

/** Each way to fill a path's gaps, and its query, with one of the things that a stranger knows. */
function addressesOf(path, queryNames, known) {
  const paths = /[[{]/.test(path)
    ? known.map((each) => path.replace(/\{\w+\}|\[\w+\]/g, each))
    : [path];
  const queries = queryNames.flatMap((name) => known.map((each) => `?${name}=${each}`));
  return paths.flatMap((each) => [each, ...queries.map((query) => each + query)]);
}

async function read(stranger, address) {
  const leaving = new AbortController();
  const response = await fetch(site.origin + address, {
    headers: stranger.headers,
    signal: leaving.signal,
  });
  if (!response.headers.get("content-type")?.includes("ndjson")) return response.text();
  const { value } = await response.body.getReader().read();
  leaving.abort();
  return Buffer.from(value).toString();
}

/** All that a stranger is told by every route and page, and by the games and players that they link to. */
async function walk(stranger, known) {
  const seen = new Map();
  const { paths } = await (await fetch(`${site.origin}/api/v1/openapi.json`)).json();
  const routes = Object.entries(paths);
  for (const [path, { post }] of routes) {
    const fields = post?.requestBody.content["application/json"].schema.properties ?? {};
    for (const user of known) {
      const everything = { user, opponent: { user }, reason: "Curious" };
      const body = Object.entries(everything).filter(([name]) => name in fields);
      if (body.length === 0) continue;
      const answer = await stranger.request(
        "POST",
        path.replace(/\{\w+\}/g, user),
        Object.fromEntries(body),
      );
      seen.set(`POST ${path} ${user}`, JSON.stringify(answer.body));
    }
  }

  const waiting = [
    ...routes.flatMap(([path, { get }]) => {
      const names = (get?.parameters ?? [])
        .filter((each) => each.in === "query")
        .map(({ name }) => name);
      return get ? addressesOf(`/api/v1${path}`, names, known) : [];
    }),
    ...pagePaths().flatMap((path) => addressesOf(path, [], known)),
    ...known.flatMap((each) => [
      `/continue?as=${each}`,
      `/tournaments?code=${each}`,
      `/u/teacher?opponent=${each}`,
    ]),
  ];
  for (const address of waiting) {
    if (seen.has(address)) continue;
    const text = await read(stranger, address);
    seen.set(address, text);
    waiting.push(...(text.match(/\/(game|hunt|u|tournaments|join)\/[\w-]{4,}(?=["/?\\])/g) ?? []));
  }
  return seen;
}

const placesOf = (seen, ...secrets) =>
  [...seen]
    .filter(([, text]) => secrets.some((secret) => text.includes(secret)))
    .map(([address]) => address);

test("a stranger finds no private player and no unlisted tournament, signed in or not", async () => {
  const { pupil, cup } = school;
  for (const stranger of [site.client(), await account("stranger")]) {
    const seen = await walk(stranger, ["teacher", pupil.user.handle, "Xy"]);
    expect(placesOf(seen, PUPIL, SHY, CUP, cup.id)).toEqual([]);
    expect(seen.get("/u/teacher")).toContain("A private tournament");
  }
});

test("a game's link shows its players' names, and leads no further", async () => {
  const { pupil, cup, gameId } = school;
  const stranger = await signedIn("guest", {});
  const seen = await walk(stranger, [gameId, pupil.user.handle]);
  seen.set(`socket ${gameId}`, JSON.stringify((await stranger.watch(gameId)).snapshot));
  expect(placesOf(seen, SHY, CUP, cup.id)).toEqual([]);
  expect(placesOf(seen, PUPIL)).toContain(`/game/${gameId}`);
  expect(placesOf(seen, PUPIL).filter((address) => !address.includes(gameId))).toEqual([]);
});

test("the same walk finds them all for someone who may know", async () => {
  const { teacher, pupil, cup } = school;
  const seen = await walk(teacher, [pupil.user.handle]);
  for (const secret of [PUPIL, SHY, CUP, cup.id])
    expect(placesOf(seen, secret), secret).not.toEqual([]);
});

test("a sheltered child does not exist for a stranger, who holds every one of their links", async () => {
  const { teacher } = school;
  const [CHILD, CLASS] = ["Xochitl", "Xenon Class"];
  const group = await teacher.post("/groups", { name: CLASS });
  const [{ code, handle }] = (await teacher.post(`/groups/${group.id}/cards`, { names: [CHILD] }))
    .cards;
  const child = await signedIn("card", { code });
  const played = await startBattle(site, { listed: true }, [teacher, child]);
  await exchangeMisses(played, 4);
  await child.post(`/games/${played.id}/resign`);
  const running = await startBattle(site, { listed: true }, [teacher, child]);
  const cup = await teacher.post("/tournaments", {
    name: CLASS,
    format: "arena",
    group: group.id,
    listed: true,
  });
  await child.post(`/tournaments/${cup.id}/join`);
  const { inviteCode } = await child.post("/games", { opponent: "invite" });
  const links = [
    played.id,
    running.id,
    await finishDaily(child),
    cup.id,
    group.id,
    inviteCode,
    handle,
  ];
  await child.connect();

  const stranger = await account("curious");
  await stranger.post("/groups/join", { code: group.code });
  const seen = await walk(stranger, [...links, "teacher", "Xo"]);
  const lobby = await (await stranger.connect()).emitWithAck("watch_lobby", {});
  seen.set("sockets", JSON.stringify([lobby, (await stranger.watch(running.id)).snapshot]));
  expect(placesOf(seen, CHILD, CLASS)).toEqual([]);
  for (const link of links)
    expect(placesOf(seen, link).filter((address) => !address.includes(link))).toEqual([]);

  const statusOf = async ({ headers }, page) =>
    (await fetch(site.origin + page, { headers })).status;
  for (const page of [
    `/game/${played.id}`,

    `/hunt/${links[2]}`,
    `/u/${handle}`,
    `/tournaments/${cup.id}`,
    `/groups/${group.id}`,
  ]) {
    expect([await statusOf(stranger, page), await statusOf(site.client(), page)], page).toEqual([
      404, 404,
    ]);
    expect(await statusOf(teacher, page), page).toBe(200);
  }
  // A picture is made for link previews, which nobody is signed in to.
  expect(await statusOf(teacher, `/game/${played.id}/picture.png`)).toBe(404);
});
