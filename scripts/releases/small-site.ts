import { setTimeout as pause } from "node:timers/promises";
import { type Keys, Visitor } from "./visitor";

const PASSWORD = "correct horse";
const SHIPS = ["A1", "C1", "E1", "G1", "I1"].map((at) => ({ at, direction: "right" }));
const SHIP_CELLS = "A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2".split(" ");

type Name = "ada" | "ben" | "guest" | "bot" | "stranger";

interface Made {
  readonly id: string;
  readonly inviteCode: string;
}

/** What is needed to go on using a site that a release wrote. */
export interface SmallSite {
  readonly password: string;
  readonly recoveryCode: string;
  readonly linkSecret: string;
  readonly visitors: Readonly<Record<Name, Keys>>;
  readonly games: Readonly<Record<string, Made>>;
  readonly match: { readonly gameID: number; readonly watch: string };
  /** What the release itself answered, once all was in place. */
  readonly answers: readonly { who: Name; path: string; body: unknown }[];
}

/** The one who fires next sinks whatever is left of a fleet, while the other misses. */
export async function playOut(
  id: string,
  winner: Visitor,
  loser: Visitor,
  from = 0,
): Promise<void> {
  for (const [turn, cell] of [...SHIP_CELLS.entries()].slice(from)) {
    await winner.post(`/games/${id}/shots`, { cells: [cell] });
    const water = `${turn < 10 ? "B" : "D"}${(turn % 10) + 1}`;
    if (turn < SHIP_CELLS.length - 1) await loser.post(`/games/${id}/shots`, { cells: [water] });
  }
}

export async function placeFleets(id: string, ...players: Visitor[]): Promise<void> {
  for (const player of players) await player.post(`/games/${id}/fleet`, { ships: SHIPS });
}

async function startBattle(host: Visitor, friend: Visitor, options = {}): Promise<Made> {
  const made = await host.post<Made>("/games", { opponent: "invite", first: "me", ...options });
  await friend.post(`/invites/${made.inviteCode}/accept`);
  await placeFleets(made.id, host, friend);
  return made;
}

async function waitForReview(reader: Visitor, id: string): Promise<void> {
  while ("progress" in (await reader.get<object>(`/games/${id}/review`))) await pause(100);
}

async function signUp(origin: string, name: string): Promise<[Visitor, recoveryCode: string]> {
  const browser = new Visitor(origin);
  const account = { name, password: PASSWORD };
  const { recoveryCode } = await browser.post<{ recoveryCode: string }>("/accounts", account);
  await browser.submit("callback/password", account);
  return [browser, recoveryCode];
}

/** Fills an empty site with one of everything that it stores. */
export async function writeSmallSite(origin: string): Promise<SmallSite> {
  const [ada] = await signUp(origin, "ada");
  const [ben, recoveryCode] = await signUp(origin, "ben");
  const guest = new Visitor(origin);
  await guest.submit("callback/guest");
  await guest.post("/me/name", { name: "李小龙" });
  const { secret: linkSecret } = await guest.post<{ secret: string }>("/me/links");
  const bot = new Visitor(origin, await ada.post<Keys>("/me/bots", { name: "minnow" }));
  const stranger = new Visitor(origin);
  const visitors = { ada, ben, guest, bot, stranger };
  const games = await writeGames(visitors);
  const match = await stranger.json<SmallSite["match"]>("/new_game?level=cadet&name=Client");
  await stranger.json("/take_turn", { gameID: match.gameID, turn: { turnID: 1, move: "A1" } });

  const questions = Object.values(games).flatMap(({ id }) =>
    ["", "/events", "/chat"].map((part) => `/games/${id}${part}`),
  );
  const answers: SmallSite["answers"][number][] = [];
  for (const [who, visitor] of Object.entries(visitors) as [Name, Visitor][]) {
    const own =
      who === "stranger"
        ? [`/games/${games.rated?.id}/review`, `/games/${games.rated?.id}/export`]
        : ["/me", "/me/games", "/me/bots", "/me/export"];
    for (const path of [...own, ...questions])
      answers.push({ who, path, body: await visitor.get(path) });
  }
  const keys = { ada: ada.keys, ben: ben.keys, guest: guest.keys, bot: bot.keys, stranger: {} };
  return { password: PASSWORD, recoveryCode, linkSecret, visitors: keys, games, match, answers };
}

async function writeGames({
  ada,
  ben,
  guest,
  bot,
}: Record<Name, Visitor>): Promise<SmallSite["games"]> {
  const rated = await startBattle(ada, ben, { rated: true });
  await playOut(rated.id, ada, ben);
  await waitForReview(ada, rated.id);
  await ben.post(`/games/${rated.id}/rematch`);

  const running = await startBattle(guest, ada);
  await guest.post(`/games/${running.id}/shots`, { cells: ["A1"] });
  await ada.post(`/games/${running.id}/shots`, { cells: ["B1"] });
  await guest.post(`/games/${running.id}/chat`, { text: 'Good luck 🚢\n"again"' });
  await ben.post(`/games/${running.id}/chat`, { text: "Watching" });

  const computer = await ben.post<Made>("/games", {
    opponent: { computer: "admiral" },
    first: "me",
  });
  await placeFleets(computer.id, ben);
  await ben.post(`/games/${computer.id}/resign`);

  await ben.post("/queue");
  const { gameId } = await guest.post<{ gameId: string }>("/queue");
  await guest.post(`/games/${gameId}/resign`);
  await guest.post(`/games/${gameId}/rematch`);
  const { rematch } = await ben.post<{ rematch: { gameId: string } }>(`/games/${gameId}/rematch`);
  await ben.post(`/games/${rematch.gameId}/resign`);

  const rules = { rows: 8, columns: 12, shots: 2, fleet: [{ name: "Наутилус", length: 4 }] };
  const games = {
    rated,
    running,
    computer,
    quickPlay: { id: gameId, inviteCode: "" },
    rematch: { id: rematch.gameId, inviteCode: "" },
    waiting: await ada.post<Made>("/games", { opponent: "invite", rules }),
    challenge: await ben.post<Made>("/games", { opponent: { user: "minnow" }, rules: "salvo" }),
  };
  await bot.get("/me");
  return Object.fromEntries(
    Object.entries(games).map(([name, { id, inviteCode }]) => [name, { id, inviteCode }]),
  );
}
