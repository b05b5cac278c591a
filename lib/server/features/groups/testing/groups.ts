import { seatTwo } from "@/lib/server/testing/client";

let leaders = 0;

export async function signInByCard(site, code) {
  const { token, user } = await site.client().post("/sign-ins", { code });
  return Object.assign(site.client(token, user), { code });
}

/** A new group, with a signed-in child for each name. */
export async function groupOf(site, names = [], leader = undefined) {
  leader ??= await site.account(`leader${++leaders}`);
  const { id, code } = await leader.post("/groups", {
    name: "Class 5B",
    timeZone: "Europe/Berlin",
  });
  const path = `/groups/${id}`;
  const { cards = [] } = names.length > 0 ? await leader.post(`${path}/cards`, { names }) : {};
  const children = [];
  for (const card of cards) children.push(await signInByCard(site, card.code));
  return {
    id,
    code,
    path,
    leader,
    children,
    about: ({ user }) => `${path}/members/${user.handle}`,
  };
}

/** Gives the game's id. */
export async function beats(site, winner, loser) {
  const { id } = await seatTwo(site, {}, [winner, loser]);
  for (const player of [winner, loser]) await player.place(id);
  await loser.post(`/games/${id}/resign`);
  return id;
}

export const namesOf = (players) => players.map(({ name }) => name);
