import { useEffect } from "react";
import { playSound } from "@/lib/client/sounds";
import { useAction } from "@/lib/client/use-action";
import type { LiveGame } from "@/lib/client/use-game";
import { useRemembered } from "@/lib/client/use-remembered";
import type { Problem } from "@/lib/protocol/errors";
import {
  type Direction,
  formatCell,
  isWithin,
  kindsAfloat,
  otherSeat,
  type Point,
  parseCell,
  samePoint,
  step,
  type View,
} from "@/lib/rules";
import type { Picking } from "../board/board";

export interface Gunnery extends Picking {
  /** How many targets this turn takes, or the coming one while the opponent aims. */
  readonly needed: number;
  readonly isMyTurn: boolean;
  readonly problem: Problem | null;
  fire(): void;
  /** Moves the latest target to the next free cell that way. */
  nudge(direction: Direction): void;
}

/**
 * With one shot a turn, a click fires, while a tap aims and a second tap fires. With more, each
 * pick marks or unmarks a target and only the button fires. Aiming ahead of one's turn is allowed.
 */
export function useGunnery({ view, timeSync, send }: LiveGame): Gunnery {
  const [marked, setMarked] = useMarks(view);
  const { busy, problem, run, dismiss } = useAction();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move or a reconnection outdates it.
  useEffect(dismiss, [view.version, timeSync]);
  const tried = new Set(view.players[view.seat ?? 0]?.shots.map((shot) => shot.cell));
  const canPick = (point: Point): boolean => !tried.has(formatCell(point));
  const isMyTurn = view.seat !== null && view.turn?.seat === view.seat;
  const needed = targetsNeeded(view);
  const aimed = marked.filter(canPick).slice(0, needed);

  function fireAt(points: readonly Point[]): void {
    if (busy || !isMyTurn || points.length !== needed) return;
    playSound("launch");
    // With the version, a shot held up by a bad connection cannot land in a later turn.
    const shot = { type: "fire", cells: points.map(formatCell), version: view.version } as const;
    // A stale shot needs no explaining: the board already shows what came first.
    void run(() => send(shot).then((failed) => (failed?.code === "stale_version" ? null : failed)));
  }

  function onPick(point: Point, by: "touch" | "click"): void {
    if (busy) return;
    const others = aimed.filter((each) => !samePoint(each, point));
    const wasAimed = others.length < aimed.length;
    if (needed > 1) {
      // Once all are marked, a new target takes the place of the last one.
      setMarked(wasAimed ? others : [...others.slice(0, needed - 1), point]);
      return;
    }
    setMarked([point]);
    if (wasAimed || by === "click") fireAt([point]);
  }

  function nudge(direction: Direction): void {
    const from = aimed.at(-1);
    if (busy || !from) return;
    const isTaken = (point: Point): boolean =>
      !canPick(point) || aimed.some((each) => samePoint(each, point));
    let to = step(from, direction);
    while (isWithin(view.rules, to) && isTaken(to)) to = step(to, direction);
    if (isWithin(view.rules, to)) setMarked(aimed.with(-1, to));
  }

  const fire = (): void => fireAt(aimed);
  return {
    aimed,
    needed,
    isMyTurn,
    problem,
    firing: busy,
    secondPickFires: needed === 1,
    canPick,
    onPick,
    fire,
    nudge,
  };
}

/** Marked targets outlive a reload, which a phone may do unasked in the middle of a salvo. */
function useMarks({ id, seat, players }: View): [Point[], (points: readonly Point[]) => void] {
  const [text, setText] = useRemembered(`marks-${id}-${seat}`, "tab");
  // Marks are for one turn, which is known by the number of shots fired before it.
  const turn = String(players[seat ?? 0]?.shots.length);
  const [markedFor, ...cells] = text?.split(" ") ?? [];
  const points = markedFor === turn ? cells.flatMap((cell) => parseCell(cell) ?? []) : [];
  return [points, (marked) => setText([turn, ...marked.map(formatCell)].join(" "))];
}

function targetsNeeded({ rules, seat, turn, players }: View): number {
  if (turn?.seat === seat) return turn.shots;
  if (rules.shots !== "afloat") return rules.shots;
  return kindsAfloat(rules, players[otherSeat(seat ?? 0)]?.shots ?? []).length;
}
