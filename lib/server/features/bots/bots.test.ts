import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { advanceView } from "@/lib/protocol/view";
import { exchangeMisses, hostWins, startBattle } from "@/lib/server/testing/client";
import { routesOf } from "@/lib/server/testing/routes";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const types = (stream) => stream.lines.map((line) => line.type);

async function botOf(owner, name) {
  const { token, user } = await owner.post("/me/bots", { name });
  return site.client(token, user);
}

test("a game's stream gives the view, then each event, and ends with the game", async () => {
  const game = await startBattle(site);
  const stream = await site.client().stream(`/games/${game.id}/stream`);
  await hostWins(game);
  await stream.ended;
  const [view, ...events] = stream.lines;
  expect(view.players.map((player) => player.fleet)).toEqual([null, null]);
  expect(events.reduce(advanceView, view)).toEqual(await site.client().view(game.id));
  expect(await site.client().refusal("GET", "/games/nowhere/stream")).toBe("404 unknown_game");
});

test("a bot hears of a challenge and its game, and again on reopening its stream", async () => {
  const [bot, person, stranger] = [
    await site.guest({ name: "Dora", bot: true }),
    await site.guest(),
    await site.guest(),
  ];
  const stream = await bot.stream("/me/stream");
  expect((await person.get("/bots")).bots).toMatchObject([{ name: "Dora", kind: "guest_bot" }]);
  const { id } = await person.post("/games", { opponent: { user: "Dora" }, rules: "salvo" });
  await expect
    .poll(() => stream.lines)
    .toMatchObject([{ type: "challenge", gameId: id, rules: { shots: "afloat" } }]);
  const reopened = await bot.stream("/me/stream");
  await expect.poll(() => reopened.lines).toEqual(stream.lines);

  const accept = `/invites/${stream.lines[0].inviteCode}/accept`;
  expect(await stranger.refusal("POST", accept)).toBe("403 not_your_invite");
  await bot.post(accept);
  const third = await bot.stream("/me/stream");
  await expect.poll(() => third.lines).toEqual([{ type: "game_start", gameId: id, seat: 1 }]);
  await person.post(`/games/${id}/resign`);
  await expect
    .poll(() => types(stream))
    .toEqual(["challenge", "challenge_closed", "game_start", "game_end"]);
  site.hangUp();
  await expect.poll(async () => (await person.get("/bots")).bots).toEqual([]);
});

test("a challenge can be declined, and must name someone else who exists", async () => {
  const [ada, ben] = [await site.account("ada"), await site.account("ben")];
  const challenge = (user) => ada.refusal("POST", "/games", { opponent: { user } });
  expect(await challenge("nobody at all")).toBe("404 unknown_user");
  expect(await challenge("ADA")).toBe("422 cannot_challenge");
  const { inviteCode } = await ada.post("/games", { opponent: { user: "Ben" } });
  expect(await ada.refusal("POST", `/invites/${inviteCode}/decline`)).toBe("403 not_your_invite");
  expect((await ben.post(`/invites/${inviteCode}/decline`)).outcome.reason).toBe("aborted");
});

test("a bot's token is stored hashed, and revoking it ends its stream", async () => {
  const [owner, other] = [await site.account("cy"), await site.account("di")];
  const bot = await botOf(owner, "cy-bot");
  const { token } = await owner.post("/me/bots/cy-bot/tokens", { label: "laptop" });
  expect(JSON.stringify(await site.prisma.credential.findMany())).not.toContain(token);
  expect(await bot.refusal("POST", "/me/bots", { name: "spawn" })).toBe("403 accounts_only");
  expect(await other.refusal("POST", "/me/bots/cy-bot/tokens")).toBe("404 unknown_user");

  const stream = await bot.stream("/me/stream");
  const { id } = (await owner.get("/me/bots")).bots[0].tokens.find(
    ({ label }) => label === "First token",
  );
  expect(await other.refusal("DELETE", `/me/tokens/${id}`)).toBe("404 unknown_token");
  await owner.ok("DELETE", `/me/tokens/${id}`);
  await stream.ended;
  expect(await bot.refusal("GET", "/me")).toBe("401 bad_credentials");
  expect((await site.client(token).get("/me")).user.kind).toBe("bot");
  await owner.ok("DELETE", "/me/bots/cy-bot");
  expect(await site.client(token).refusal("GET", "/me")).toBe("401 bad_credentials");
});

test("in Quick Play bots meet only each other, and are rated on a board of their own", async () => {
  const owner = await site.account("ed");
  const [first, second] = [await botOf(owner, "ed-one"), await botOf(owner, "ed-two")];
  await owner.post("/queue");
  expect(await first.post("/queue")).toMatchObject({ gameId: null, others: 0 });
  const { gameId } = await second.post("/queue");
  await first.place(gameId);
  const { turn, seat } = await second.place(gameId);
  const [host, friend] = turn.seat === seat ? [second, first] : [first, second];
  await exchangeMisses({ id: gameId, host, friend }, 3);
  await second.post(`/games/${gameId}/resign`);
  const names = async (kind) =>
    (await site.services.ratings.leaderboard("classic", kind, null)).map(
      ({ player }) => player.name,
    );
  expect(await names("bot")).toEqual(["ed-one", "ed-two"]);
  expect(await names("account")).toEqual([]);
  expect(await owner.refusal("POST", "/games", { opponent: { user: "ed-one" }, rated: true })).toBe(
    "422 cannot_be_rated",
  );
});

test("the OpenAPI document has every route, the limits that are enforced, and no loose reference", async () => {
  const document = await site.client().get("/openapi.json");
  expect(Object.values(document.paths).flatMap(Object.keys)).toHaveLength(routesOf(site).length);
  const { properties } =
    document.paths["/games"].post.requestBody.content["application/json"].schema;
  expect(JSON.stringify(properties.turnSeconds)).toContain('"minimum":5,"maximum":1209600');
  const statuses = (path) => Object.keys(document.paths[path].get.responses);
  expect(statuses("/games/{id}/review")).toEqual(["200", "202", "default"]);
  expect(statuses("/games/{id}")).toEqual(["200", "default"]);
  const references = [...JSON.stringify(document).matchAll(/"#\/components\/schemas\/(\w+)"/g)];
  expect(new Set(references.map(([, name]) => name))).toEqual(
    new Set(Object.keys(document.components.schemas)),
  );
});

test("the OpenAPI document says which bodies are needed, and that a version is a number", async () => {
  const { paths } = await site.client().get("/openapi.json");
  expect(paths["/games"].post.requestBody.required).toBe(true);
  expect(paths["/guests"].post.requestBody.required).toBe(false);
  expect(paths["/games/{id}/events"].get.parameters.at(-1)).toMatchObject({
    name: "after",
    schema: { type: "integer" },
  });
});

test("a challenge always closes before its game starts", async () => {
  const bot = await site.guest({ bot: true });
  const stream = await bot.stream("/me/stream");
  for (let round = 1; round <= 10; round++) {
    const person = await site.guest();
    const { inviteCode } = await person.post("/games", { opponent: { user: bot.user.handle } });
    await expect.poll(() => stream.lines.length).toBe(3 * round - 2);
    const rereads = setInterval(() =>
      site.services.userHooks.map((hook) => hook.merged?.("", bot.user.id)),
    );
    await bot.post(`/invites/${inviteCode}/accept`).finally(() => clearInterval(rereads));
    await expect.poll(() => types(stream).slice(-2)).toEqual(["challenge_closed", "game_start"]);
  }
});

test("open challenges are read again only when something about them changes", async () => {
  const [bot, person] = [await site.guest({ bot: true }), await site.guest()];
  const stream = await bot.stream("/me/stream");
  const first = await person.post("/games", { opponent: { user: bot.user.handle } });
  await expect.poll(() => types(stream)).toEqual(["challenge"]);
  // A restart puts the inbox's own repair half a minute away.
  await site.restart();
  const reopened = await bot.stream("/me/stream");
  await expect.poll(() => types(reopened)).toEqual(["challenge"]);
  const reads = vi.spyOn(site.prisma, "$queryRaw");
  onTestFinished(() => reads.mockRestore());
  const count = (text) => reads.mock.calls.filter(([parts]) => parts.join().includes(text)).length;

  await startBattle(site);
  await expect.poll(() => count('UPDATE "Site"')).toBeGreaterThan(1);
  expect(count('"invitedId" = ANY')).toBe(0);
  await person.post(`/games/${first.id}/resign`);
  await expect.poll(() => count('"invitedId" = ANY')).toBe(1);
});

test("of sixteen bots made at once, ten are", async () => {
  const owner = await site.account("flo");
  const made = Array.from({ length: 16 }, (_, index) =>
    owner.refusal("POST", "/me/bots", { name: `flo-${index}` }),
  );
  expect((await Promise.all(made)).sort()).toEqual([
    ...Array(10).fill("200 undefined"),
    ...Array(6).fill("409 limit_reached"),
  ]);
});

test("the example bot says once that its token is refused, and exits", async () => {
  const bot = promisify(execFile)(process.execPath, ["docs/examples/bot.mjs", site.origin], {
    env: { TOKEN: "revoked" },
  });
  await expect(bot).rejects.toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^The site does not accept this token.*\n$/),
  });
});
