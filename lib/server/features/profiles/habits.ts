import {
  allPoints,
  type Point,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  parseFleet,
  pointKey,
  pointOf,
  pointsOf,
  type Size,
} from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { type Habits, OPENING_SHOTS } from "./protocol";

const GAMES_IN_HEAT_MAPS = 200;

/** From the latest games of the presets, for each size of board that they were played on. */
export async function habitsOf(prisma: Prisma, userId: string): Promise<Habits[]> {
  const latest = await prisma.seat.findMany({
    where: { userId, fleet: { not: null }, mode: { in: [...PRESET_NAMES] } },
    orderBy: { endedAt: "desc" },
    take: GAMES_IN_HEAT_MAPS,
    select: { fleet: true, shots: true, mode: true },
  });
  const sizeOf = (mode: string | null): string =>
    `${PRESETS[mode as PresetName].rows} ${PRESETS[mode as PresetName].columns}`;
  const oneOfEachSize = PRESET_NAMES.filter(
    (name) => name === PRESET_NAMES.find((other) => sizeOf(other) === sizeOf(name)),
  );

  return oneOfEachSize.flatMap((name) => {
    const { rows, columns } = PRESETS[name];
    const seats = latest.filter(({ mode }) => sizeOf(mode) === sizeOf(name));
    if (seats.length === 0) return [];
    const hidden = seats.flatMap(({ fleet }) => parseFleet(fleet ?? "") ?? []).flatMap(pointsOf);
    const opened = seats
      .flatMap(({ shots }) => (shots ? shots.split(" ", OPENING_SHOTS) : []))
      .map(pointOf);
    const size = { rows, columns };
    return {
      ...size,
      games: seats.length,
      hiding: countByCell(size, hidden),
      opening: countByCell(size, opened),
    };
  });
}

function countByCell(size: Size, points: readonly Point[]): number[] {
  const counts = new Map<number, number>();
  for (const key of points.map(pointKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return allPoints(size).map((point) => counts.get(pointKey(point)) ?? 0);
}
