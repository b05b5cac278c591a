import { expect, test } from "vitest";
import { seatTwo, startBattle, startRatedBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

/** Which of search, the profile and a challenge lead the viewer to the player. */
async function waysTo({ user }, viewer) {
  const { players } = await viewer.get(`/players?name=${encodeURIComponent(user.name)}`);
  const challenge = await viewer.request("POST", "/games", { opponent: { user: user.handle } });
  if (challenge.status === 200) await viewer.post(`/games/${challenge.body.id}/resign`);
  else expect(challenge.body.error.code).toBe("unknown_user");
  const ways = {
    search: players.some(({ handle }) => handle === user.handle),
    profile: await site.services.profiles.find(user.handle, viewer.user.id),
    challenge: challenge.status === 200,
  };
  return Object.keys(ways).filter((way) => ways[way]);
}

const ALL = ["search", "profile", "challenge"];

async function quickPlay(players) {
  for (const player of players) await player.post("/queue");
  return (await players[0].get("/queue")).gameId;
}

test("a guest is private and stays so on signing up, and a bot or a new account is not", async () => {
  const guest = await site.guest();
  const reachOf = async (player) => (await player.get("/me/privacy")).reach;
  const players = [guest, await site.guest({ bot: true }), await site.account("fresh")];
  expect(await Promise.all(players.map(reachOf))).toEqual(["people", "anyone", "anyone"]);

  const { user } = await guest.post("/accounts", { name: "grown", password: "correct horse" });
  const grown = await site.browser(user);
  expect(await waysTo(grown, await site.guest())).toEqual([]);
  expect(await grown.post("/me/privacy", { reach: "anyone" })).toEqual({ reach: "anyone" });
  expect(await waysTo(grown, await site.guest())).toEqual(ALL);
  expect((await grown.get("/me/export")).reach).toBe("anyone");

  const { accounts } = site.services.accounts.signIn;
  const outside = await accounts.forExternal(
    "github",
    "1",
    "octo",
    (await site.guest()).user.id,
    async () => {},
  );
  expect(await site.services.privacy.choiceOf(outside.id)).toBeNull();
});

test("an invite makes someone one's people, Quick play does not, and a block hides one again", async () => {
  const [pupil, friend, stranger] = [
    await site.guest({ name: "Mia" }),
    await site.guest(),
    await site.guest(),
  ];
  expect(await waysTo(pupil, friend)).toEqual([]);
  expect(await stranger.refusal("POST", "/games", { opponent: { user: "Mia" } })).toBe(
    "404 unknown_user",
  );
  await seatTwo(site, {}, [pupil, friend]);
  expect([await waysTo(pupil, friend), await waysTo(friend, pupil)]).toEqual([ALL, ALL]);

  await quickPlay([pupil, stranger]);
  expect(await waysTo(pupil, stranger)).toEqual([]);
  expect(await waysTo(pupil, await site.admin("head"))).toEqual(ALL);
  await pupil.post("/me/blocks", { user: friend.user.handle });
  expect(await waysTo(pupil, friend)).toEqual([]);
});

test("a game's link does not tell whether its players are elsewhere on the site", async () => {
  const { id, host, friend } = await startBattle(site);
  await friend.connect();
  const isOnline = async (viewer) => (await viewer.watch(id)).snapshot.presence.players[1].online;
  await site.pass(60_000);
  expect([await isOnline(host), await isOnline(site.client())]).toEqual([true, false]);
  await host.post(`/games/${id}/resign`);
  expect(await isOnline(host)).toBe(false);
});

test("a private account is on the leaderboard, and in a rival's games, only for its people", async () => {
  const [shy, rival] = [await site.account("shy"), await site.account("rival")];
  const { id } = await startRatedBattle(site, [shy, rival]);
  await rival.post(`/games/${id}/resign`);
  await shy.post("/me/privacy", { reach: "people" });
  const { ratings, profiles } = site.services;
  const leaders = async (viewerId) =>
    (await ratings.leaderboard("classic", "account", viewerId)).map(({ player }) => player.name);
  expect([await leaders(null), await leaders(rival.user.id)]).toEqual([
    ["rival"],
    ["shy", "rival"],
  ]);
  const games = async (viewerId, filter) =>
    (await profiles.pastGames(rival.user.id, viewerId, 1, filter)).items;
  expect(await games(null)).toMatchObject([{ id: null, opponent: null, won: false }]);
  expect(await games(null, { opponent: "shy" })).toEqual([]);
  expect(await games(shy.user.id)).toMatchObject([{ id, opponent: { name: "shy" } }]);
});

test("a tournament's game gives its id to those who are in it, and to others only while it is listed", async () => {
  const [organiser, stranger, ...entrants] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => site.guest()),
  );
  const { id } = await organiser.post("/tournaments", {
    name: "Cup",
    format: "knockout",
    listed: true,
  });
  for (const entrant of entrants) await entrant.post(`/tournaments/${id}/join`);
  const { pairings } = await organiser.post(`/tournaments/${id}/start`);
  const gameId = pairings.find((each) => each.runningGameId).runningGameId;
  const idsFor = (viewers) =>
    Promise.all(viewers.map(async (viewer) => (await viewer.view(gameId)).tournamentId));
  expect(await idsFor([stranger])).toEqual([id]);

  await (await site.admin("warden")).post(`/admin/tournaments/${id}/unlist`);
  expect(await idsFor([stranger, site.client(), organiser, ...entrants])).toEqual([
    null,
    null,
    id,
    id,
    id,
    id,
  ]);
  expect((await organiser.watch(gameId)).snapshot.view).toMatchObject({
    tournamentId: id,
    listed: false,
  });
});

test("in Quick play and its rematch, a guest has only phrases until they allow text with that opponent", async () => {
  const [guest, stranger] = [await site.guest(), await site.account("stranger")];
  const id = await quickPlay([guest, stranger]);
  const chat = `/games/${id}/chat`;
  const textsIn = ({ messages }) => messages.map(({ text }) => text);
  const socket = await guest.watch(id);
  await stranger.post(chat, { text: "Which school?" });
  await stranger.post(chat, { phrase: "goodLuck" });
  await expect.poll(() => textsIn({ messages: socket.heard("chat") })).toEqual(["Good luck"]);
  expect(await guest.get(chat)).toMatchObject({
    messages: [{ text: "Good luck" }],
    awaitsConsent: true,
  });
  expect(await guest.refusal("POST", chat, { text: "Hi there" })).toBe("403 chat_limited");

  for (const player of [guest, stranger]) await player.place(id);
  await stranger.post(`/games/${id}/resign`);
  await stranger.post(chat, { text: "Over here", room: "spectators" });
  expect(textsIn(await guest.get(`${chat}?room=spectators`))).toEqual([]);
  await stranger.post(`/games/${id}/rematch`);
  const { gameId } = (await guest.post(`/games/${id}/rematch`)).rematch;
  expect((await guest.get(`/games/${gameId}/chat`)).awaitsConsent).toBe(true);

  expect(textsIn(await guest.post(`${chat}/consent`))).toEqual(["Which school?", "Good luck"]);
  await guest.post(`/games/${gameId}/chat`, { text: "Hi there" });
  expect((await guest.get("/me/export")).textAllowedWith).toEqual(["stranger"]);
  await guest.post(`/games/${gameId}/resign`);
  const next = await quickPlay([guest, await site.account("another")]);
  expect((await guest.get(`/games/${next}/chat`)).awaitsConsent).toBe(true);
});
