import type { People } from "./people";
import { type Made, placeFleets, playOut, readReview, startBattle } from "./play";

export type Games = Record<"rated" | "running" | "weapons" | "waiting" | "challenge", Made>;

/** A game of each origin and in each phase. */
export async function writeGames({ ada, ben, guest }: People): Promise<Games> {
  const rated = await startBattle(ada, ben, { rated: true });
  await playOut(rated.id, ada, ben);
  await readReview(ada, `/games/${rated.id}/review`);

  const running = await startBattle(guest, ada);
  await guest.post(`/games/${running.id}/shots`, { cells: ["A1"] });
  await ada.post(`/games/${running.id}/shots`, { cells: ["B1"] });
  await guest.post(`/games/${running.id}/chat`, { text: 'Good luck 🚢\n"again"' });
  await ada.post(`/games/${running.id}/chat`, { phrase: "haveFun" });
  await ben.post(`/games/${running.id}/chat`, { text: "Watching" });

  const weapons = await startBattle(ada, ben, { rules: "arsenal", turnSeconds: 14 * 86_400 });
  const shots = `/games/${weapons.id}/shots`;
  await ada.post(shots, { weapon: "radar", cells: ["B2"] });
  await ben.post(shots, { weapon: "torpedo", cells: ["C10"], direction: "left" });
  await ada.post(shots, { weapon: "bomb", cells: ["E2"] });

  const admiral = { opponent: { computer: "admiral" }, first: "me" };
  const computer = await ben.post<Made>("/games", admiral);
  await placeFleets(computer.id, ben);
  await ben.post(`/games/${computer.id}/resign`);

  await ben.post("/queue");
  const { gameId } = await guest.post<{ gameId: string }>("/queue");
  await guest.post(`/games/${gameId}/resign`);
  await guest.post(`/games/${gameId}/rematch`);
  const { rematch } = await ben.post<{ rematch: { gameId: string } }>(`/games/${gameId}/rematch`);
  await ben.post(`/games/${rematch.gameId}/resign`);

  // After Quick play, whose clock would make the offer lapse.
  await ben.post(`/games/${rated.id}/rematch`);

  const rules = { rows: 8, columns: 12, shots: 2, fleet: [{ name: "Наутилус", length: 4 }] };
  const others = {
    computer,
    quickPlay: { id: gameId, inviteCode: "" },
    rematch: { id: rematch.gameId, inviteCode: "" },
  };
  return {
    ...others,
    rated,
    running,
    weapons,
    waiting: await ada.post<Made>("/games", { opponent: "invite", rules }),
    challenge: await ben.post<Made>("/games", { opponent: { user: "minnow" }, rules: "salvo" }),
  };
}
