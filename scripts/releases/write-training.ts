import type { People, Question } from "./people";
import { readReview } from "./play";
import type { Visitor } from "./visitor";

const CELLS = [..."ABCDEFGHIJ"].flatMap((row) =>
  Array.from({ length: 10 }, (_, column) => `${row}${column + 1}`),
);

export interface Training {
  /** The guest's practice hunt, which has had one shot, at A1. */
  readonly unfinishedHunt: string;
  /** Ben's first answer to a puzzle, which the site repeats to any later one. */
  readonly puzzle: { readonly id: string; readonly answer: { readonly cell: string } };
}

/** A daily hunt with its review, a practice hunt under way, and puzzle answers. */
export async function writeTraining({ ben, guest }: People): Promise<[Training, Question[]]> {
  const today = new Date().toISOString().slice(0, 10);
  const daily = await ben.post<{ id: string }>("/hunts", { daily: today, today });
  for (const cell of CELLS) {
    const hunt = await ben.post<{ over: boolean }>(`/hunts/${daily.id}/shots`, { cells: [cell] });
    if (hunt.over) break;
  }
  await readReview(ben, `/hunts/${daily.id}/review`);

  const practice = await guest.post<{ id: string }>("/hunts");
  await guest.post(`/hunts/${practice.id}/shots`, { cells: ["A1"] });

  await answerPuzzle(guest);
  const training = { unfinishedHunt: practice.id, puzzle: await answerPuzzle(ben) };
  return [
    training,
    [
      ["ben", `/hunts/${daily.id}`],
      ["ben", `/hunts/${daily.id}/review`],
      ["ben", `/daily?date=${today}&today=${today}`],
      ["ben", "/puzzles/next"],
      ["guest", `/hunts/${practice.id}`],
    ],
  ];
}

async function answerPuzzle(player: Visitor): Promise<Training["puzzle"]> {
  const { id, shots } = await player.get<{ id: string; shots: { cell: string }[] }>(
    "/puzzles/next",
  );
  const onEveryBoard = CELLS.filter((cell) => /^[A-F][1-6]$/.test(cell));
  const cell = onEveryBoard.find((each) => shots.every((shot) => shot.cell !== each));
  return { id, answer: await player.post(`/puzzles/${id}/answer`, { cell }) };
}
