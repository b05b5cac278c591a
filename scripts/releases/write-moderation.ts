import { PASSWORD, type People, type Question, signUp } from "./people";
import { playOut, startBattle } from "./play";
import type { Visitor } from "./visitor";
import { playOutTournament, startTournament } from "./write-tournaments";

/** Who an admin dealt with. Every account has the site's one password. */
const MODERATED = {
  renamed: { from: "rudolf", to: "sailor", removedText: "Buy cheap anchors" },
  banned: { name: "mallory", reason: "Insults in chat" },
  /** Played a rated game, held a tournament and had a message removed, and then left. */
  deleted: {
    name: "dorothea",
    tournament: "dorothea's regatta",
    removedText: "My locker code is walrus",
  },
} as const;

export type Moderated = typeof MODERATED;

/** Blocks, reports, and one of each measure that leaves something behind. */
export async function writeModeration(people: People): Promise<[Moderated, Question[]]> {
  const { ada, ben, guest, octo } = people;
  const { renamed, banned, deleted } = MODERATED;
  async function writeAndRemove(author: Visitor, gameId: string, text: string): Promise<void> {
    await author.post(`/games/${gameId}/chat`, { text });
    await ada.delete(`/admin/games/${gameId}/chat/players/1`);
  }

  const [rudolf] = await signUp(ada.origin, renamed.from);
  const [mallory] = await signUp(ada.origin, banned.name);
  const quarrel = await startBattle(rudolf, mallory);
  await writeAndRemove(rudolf, quarrel.id, renamed.removedText);
  await mallory.post(`/games/${quarrel.id}/chat`, { text: "You sail like a brick" });
  const { messages } = await rudolf.get<{ messages: { number: number }[] }>(
    `/games/${quarrel.id}/chat`,
  );
  const message = { room: "players", number: messages.at(-1)?.number };
  await rudolf.post("/reports", { user: banned.name, reason: "Rude", gameId: quarrel.id, message });
  const { items } = await ada.get<{ items: { id: string }[] }>("/admin/reports");
  await ada.post(`/admin/reports/${items[0]?.id}/close`);
  await guest.post("/reports", { user: renamed.from, reason: "This name is my teacher's" });
  await ben.post("/me/blocks", { user: banned.name });
  await guest.post("/me/blocks", { user: renamed.from });
  await ada.post(`/admin/users/${renamed.from}/name`, { name: renamed.to });
  await ada.post(`/admin/users/${renamed.to}/mute`, { hours: 48 });
  await ada.post(`/admin/users/${banned.name}/ban`, { reason: banned.reason });

  const [dorothea] = await signUp(ada.origin, deleted.name);
  const lastGame = await startBattle(dorothea, octo, { rated: true });
  await playOut(lastGame.id, dorothea, octo);
  await writeAndRemove(dorothea, lastGame.id, deleted.removedText);
  const regatta = { name: deleted.tournament, format: "knockout" };
  await playOutTournament(await startTournament(regatta, [dorothea, octo]), dorothea, octo);
  await dorothea.delete("/me", { password: PASSWORD });

  return [
    MODERATED,
    [
      ["ben", "/me/blocks"],
      ["guest", "/me/blocks"],
      ["ada", "/admin/reports?status=open"],
      ["ada", "/admin/reports?status=closed"],
      ["ada", "/admin/actions"],
    ],
  ];
}
