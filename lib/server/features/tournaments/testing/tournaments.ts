/** Helpers for the tests of tournaments on one site. */
export function tournamentsOn(site) {
  async function tournamentOf(terms, names) {
    const organiser = await site.guest();
    const { id } = await organiser.post("/tournaments", {
      name: "Cup",
      format: "knockout",
      rules: "skirmish",
      ...terms,
    });
    const path = `/tournaments/${id}`;
    const players = [];
    for (const name of names) {
      players.push(typeof name === "string" ? await site.guest({ name }) : name);
      await players.at(-1).post(`${path}/join`);
    }
    const read = async () => {
      await site.pass(0);
      return site.client().get(path);
    };
    return { id, path, organiser, players, read, start: () => organiser.post(`${path}/start`) };
  }

  const gameOf = async (player) => (await player.get("/me/games")).games[0]?.id;

  async function beats(winner, loser) {
    const id = await gameOf(loser);
    for (const player of [winner, loser]) await player.post(`/games/${id}/fleet`, { random: true });
    await loser.post(`/games/${id}/resign`);
    await site.pass(0);
    return id;
  }

  return { tournamentOf, gameOf, beats };
}
