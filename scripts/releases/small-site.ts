import { type Name, PASSWORD, type Question, signInWithGitHub, signUp } from "./people";
import type { StandIns } from "./stand-ins";
import { type Keys, Visitor } from "./visitor";
import { type Games, writeGames } from "./write-games";
import { type Moderated, writeModeration } from "./write-moderation";
import { type Tournaments, writeTournaments } from "./write-tournaments";
import { type Training, writeTraining } from "./write-training";

/** What is needed to go on using a site that a release wrote. */
export interface SmallSite {
  readonly password: string;
  readonly recoveryCode: string;
  readonly linkSecret: string;
  readonly visitors: Readonly<Record<string, Keys>>;
  readonly games: Games;
  readonly match: { readonly gameID: number; readonly watch: string };
  readonly training: Training;
  readonly tournaments: Tournaments;
  readonly moderated: Moderated;
  /** What the release itself answered, once all was in place. */
  readonly answers: readonly { who: Name; path: string; body: unknown }[];
}

/** Fills an empty site with one of everything that it stores. */
export async function writeSmallSite(
  origin: string,
  standIns: StandIns,
  makeAdmin: (name: string) => void,
): Promise<SmallSite> {
  const [ada] = await signUp(origin, "ada");
  makeAdmin("ada");
  const [ben, recoveryCode] = await signUp(origin, "ben");
  await ben.post("/me/push", standIns.subscription);
  const guest = new Visitor(origin);
  await guest.submit("callback/guest");
  await guest.post("/me/name", { name: "李小龙" });
  const { secret: linkSecret } = await guest.post<{ secret: string }>("/me/links");
  const bot = new Visitor(origin, await ada.post<Keys>("/me/bots", { name: "minnow" }));
  const octo = await signInWithGitHub(origin);
  await octo.post("/me/language", { language: "fr" });
  const stranger = new Visitor(origin);
  const people = { ada, ben, guest, bot, octo, stranger };

  const [training, ofTraining] = await writeTraining(people);
  const [tournaments, ofTournaments] = await writeTournaments(people);
  const [moderated, ofModeration] = await writeModeration(people);
  const games = await writeGames(people);
  const match = await stranger.json<SmallSite["match"]>("/new_game?level=cadet&name=Client");
  await stranger.json("/take_turn", { gameID: match.gameID, turn: { turnID: 1, move: "A1" } });
  await standIns.firstPush;

  const questions: Question[] = [...ofTraining, ...ofTournaments, ...ofModeration];
  questions.push(["ada", `/games/${games.rated.id}/review`]);
  questions.push(["ada", `/games/${games.rated.id}/export`]);
  for (const who of ["ada", "ben", "guest", "bot", "octo"] as const) {
    for (const path of ["/me", "/me/games", "/me/bots", "/me/export"]) questions.push([who, path]);
    for (const { id } of Object.values(games)) {
      const { seat } = await people[who].get<{ seat: number | null }>(`/games/${id}`);
      if (seat === null) continue;
      for (const part of ["", "/events", "/chat"]) questions.push([who, `/games/${id}${part}`]);
    }
  }
  const answers = [];
  for (const [who, path] of questions)
    answers.push({ who, path, body: await people[who].get(path) });

  // Last, since a place in the queue lapses in seconds.
  await octo.post("/queue", { rules: "streak" });
  const visitors = Object.fromEntries(Object.entries(people).map(([who, { keys }]) => [who, keys]));
  const secrets = { password: PASSWORD, recoveryCode, linkSecret, visitors };
  return { ...secrets, games, match, training, tournaments, moderated, answers };
}
