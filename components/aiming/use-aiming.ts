import { useEffect } from "react";
import type { Picking } from "@/components/board/board";
import { type Arming, useArming } from "@/components/weapons/use-arming";
import { playSound } from "@/lib/client/sounds";
import { useAction } from "@/lib/client/use-action";
import { useRemembered } from "@/lib/client/use-remembered";
import type { Problem } from "@/lib/protocol/errors";
import {
  type Armoury,
  type Attack,
  attackWith,
  type Cell,
  type Direction,
  formatCell,
  isWithin,
  type Point,
  parseCell,
  type Size,
  samePoint,
  step,
} from "@/lib/rules";

export interface Arms {
  /** What each side began with. */
  readonly given: Armoury;
  readonly left: Armoury;
  readonly theirs: Armoury;
}

/** A shooter's part at one board, whatever the kind of game. */
export interface Shooter {
  /** Names this shooter at this board, so that marked targets can outlive a reload. */
  readonly id: string;
  readonly tried: readonly Cell[];
  /** How many targets this turn takes, or the coming one while it is not the shooter's. */
  readonly needed: number;
  readonly mayFire: boolean;
  /** A refusal is shown until this changes. */
  readonly asOf: string;
  readonly arms?: Arms;
  fire(attack: Attack): Promise<Problem | null>;
}

export interface Aiming extends Picking, Pick<Shooter, "needed" | "mayFire"> {
  readonly problem: Problem | null;
  readonly arming: Arming;
  fire(): void;
  /** Moves the latest target to the next free cell that way. */
  nudge(direction: Direction): void;
}

/**
 * With one shot a turn, a click fires, while a tap aims and a second tap fires. With more, each
 * pick marks or unmarks a target and only the button fires. Aiming ahead of one's turn is allowed.
 * A weapon cannot be had back, so it always takes a pick to aim it and another to use it.
 */
export function useAiming(size: Size, shooter: Shooter): Aiming {
  const { needed, mayFire } = shooter;
  const [marked, setMarked] = useMarks(shooter);
  const { busy, problem, run, dismiss } = useAction();
  // biome-ignore lint/correctness/useExhaustiveDependencies: its change is the reason to dismiss.
  useEffect(dismiss, [shooter.asOf]);
  const tried = new Set(shooter.tried);
  const canPick = (point: Point): boolean => !tried.has(formatCell(point));

  const aimed = marked.filter(canPick).slice(0, needed);

  const arming = useArming(
    size,
    canPick,
    `${shooter.id} ${tried.size} ${Object.values(shooter.arms?.left ?? {})}`,
  );

  function launch(attack: Attack): void {
    if (busy || !mayFire) return;
    playSound("launch");
    void run(() => shooter.fire(attack));
  }

  function fireAt(points: readonly Point[]): void {
    if (points.length === needed) launch({ points });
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
    while (isWithin(size, to) && isTaken(to)) to = step(to, direction);
    if (isWithin(size, to)) setMarked(aimed.with(-1, to));
  }

  const common = { mayFire, problem, arming, firing: busy };
  if (arming.weapon) return { ...common, ...aimingWeapon(size, arming, launch) };
  return {
    ...common,
    aimed,
    needed,
    secondPickFires: needed === 1,
    canPick,
    onPick,
    fire: () => fireAt(aimed),
    nudge,
  };
}

function aimingWeapon(
  size: Size,
  { aim, strike, strikeAt, aimAt }: Arming,
  launch: (attack: Attack) => void,
): Omit<Aiming, "mayFire" | "problem" | "arming" | "firing"> {
  const canPick = (point: Point): boolean => isWithin(size, point) && strikeAt(point) !== null;
  const fire = (): void => void (strike && launch(attackWith(strike)));
  return {
    aimed: aim ? [aim] : [],
    needed: 1,
    secondPickFires: true,
    canPick,
    onPick: (point) => (aim && samePoint(aim, point) ? fire() : aimAt(point)),
    fire,
    nudge: (direction) => aim && canPick(step(aim, direction)) && aimAt(step(aim, direction)),
  };
}

/** Marked targets outlive a reload, which a phone may do unasked in the middle of a salvo. */
function useMarks({ id, tried }: Shooter): [Point[], (points: readonly Point[]) => void] {
  const [text, setText] = useRemembered(`marks-${id}`, "tab");
  // Marks are for one turn, which is known by the number of shots fired before it.
  const turn = String(tried.length);
  const [markedFor, ...cells] = text?.split(" ") ?? [];
  const points = markedFor === turn ? cells.flatMap((cell) => parseCell(cell) ?? []) : [];
  return [points, (marked) => setText([turn, ...marked.map(formatCell)].join(" "))];
}
