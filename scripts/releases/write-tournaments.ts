import type { People, Question } from "./people";
import { placeFleets, playOut, pollFor } from "./play";
import type { Visitor } from "./visitor";

interface Tournament {
  readonly id: string;
  readonly phase: string;
  readonly pairings: readonly { readonly runningGameId: string | null }[];
}

export interface Tournaments {
  /** Ada's unlisted round robin, in which she beat the guest. */
  readonly finished: string;
  /** Ben's knockout with Octo, whose final has both fleets placed. */
  readonly running: string;
  /** Ada's round robin with Ben, from which Octo withdrew before a shot was fired. */
  readonly forfeited: string;
  readonly workshop: string;
}

/** The first entrant organises it. */
export async function startTournament(
  fields: object,
  entrants: readonly [Visitor, ...Visitor[]],
): Promise<string> {
  const [organiser] = entrants;
  const request = { turnSeconds: 86_400, ...fields };
  const { id } = await organiser.post<Tournament>("/tournaments", request);
  for (const entrant of entrants) await entrant.post(`/tournaments/${id}/join`);
  await organiser.post(`/tournaments/${id}/start`);
  return id;
}

export function runningGameIn(id: string, entrant: Visitor): Promise<string> {
  return pollFor(async () => {
    const { pairings } = await entrant.get<Tournament>(`/tournaments/${id}`);
    return pairings.find((pairing) => pairing.runningGameId)?.runningGameId;
  });
}

export async function playOutTournament(
  id: string,
  winner: Visitor,
  loser: Visitor,
): Promise<void> {
  const gameId = await runningGameIn(id, winner);
  await placeFleets(gameId, winner, loser);
  await playOut(gameId, winner, loser);
  await waitForEnd(id, winner);
}

export async function waitForEnd(id: string, entrant: Visitor): Promise<void> {
  await pollFor(async () => (await entrant.get<Tournament>(`/tournaments/${id}`)).phase === "over");
}

export async function writeTournaments(people: People): Promise<[Tournaments, Question[]]> {
  const { ada, ben, guest, octo, stranger } = people;
  const finished = await startTournament({ name: "Class 7b", format: "round-robin" }, [ada, guest]);
  await playOutTournament(finished, ada, guest);

  const league = { name: "League", format: "round-robin" };
  const forfeited = await startTournament(league, [ada, ben, octo]);
  await octo.delete(`/tournaments/${forfeited}/join`);
  await playOutTournament(forfeited, ben, ada);

  const cup = { name: "Harbour Cup", format: "knockout", listed: true };
  const running = await startTournament(cup, [ben, octo]);
  await placeFleets(await runningGameIn(running, ben), ben, octo);

  const { code } = await ada.post<{ code: string }>("/workshops", { name: "Tuesday club" });
  const match = await stranger.json<{ gameID: number }>(`/new_game?workshop=${code}&name=Otters`);
  await stranger.json("/take_turn", { gameID: match.gameID, turn: { turnID: 1, move: "A1" } });
  return [
    { finished, running, forfeited, workshop: code },
    [
      ["ada", `/tournaments/${finished}`],
      ["ben", `/tournaments/${running}`],
    ],
  ];
}
