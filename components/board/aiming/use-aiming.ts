import { useEffect, useEffectEvent, useState } from "react";
import type { Picking } from "@/components/board/drawing/board";
import { type Arming, useArming } from "@/components/board/weapons/use-arming";
import { playSound } from "@/lib/client/sounds";
import { useAction } from "@/lib/client/use-action";
import { useStored } from "@/lib/client/use-stored";
import type { Problem } from "@/lib/protocol/errors";
import type { SeaMap } from "@/lib/rules";
import {
  type Armoury,
  type Cell,
  type Direction,
  formatCell,
  isLand,
  isWithin,
  type Move,
  type Point,
  parseCell,
  type Size,
  samePoint,
  step,
} from "@/lib/rules";

export interface Arms {
  /** What the shooter began with. */
  readonly given: Armoury;
  readonly left: Armoury;
  /** Only where one opponent began with the same. */
  readonly theirs?: Armoury;
}

/** A shooter's part at one board, whatever the kind of game. */
export interface Shooter {
  /** Names this shooter at this board, so that marked targets can outlive a reload. */
  readonly id: string;
  readonly tried: readonly Cell[];
  /** Tells the shooter's turns apart, where others fire at the same board. */
  readonly turn?: number;
  /** How many targets this turn takes, or the coming one while it is not the shooter's. */
  readonly needed: number;
  readonly mayFire: boolean;
  /** A refusal is shown until this changes. */
  readonly asOf: string;
  readonly arms?: Arms;

  fire(move: Move): Promise<Problem | null>;
}

export interface Aiming extends Picking, Pick<Shooter, "needed" | "mayFire"> {
  readonly problem: Problem | null;
  readonly arming: Arming;
  fire(): void;
  /** Moves the latest target to the next free cell that way. */
  nudge(direction: Direction): void;
}

/** The targets that some picks have marked, and whether the last pick also fires. */
interface Picks {
  readonly points: readonly Point[];
  readonly fires: boolean;
}

function afterPick(
  marked: readonly Point[],
  needed: number,
  point: Point,
  by: "touch" | "click",
): Picks {
  const others = marked.filter((each) => !samePoint(each, point));
  const wasMarked = others.length < marked.length;
  if (needed <= 1) return { points: [point], fires: wasMarked || by === "click" };
  // Once all are marked, a new target takes the place of the last one.
  return { points: wasMarked ? others : [...others.slice(0, needed - 1), point], fires: false };
}

/**
 * With one shot a turn, a click fires, while a tap aims and a second tap fires. With more, each
 * pick marks or unmarks a target and only the button fires. Aiming ahead of one's turn is allowed.
 * Picks that are made while a shot is on its way take effect when it has landed.
 * A weapon cannot be had back, so it always takes a pick to aim it and another to use it.
 */
export function useAiming(size: SeaMap, shooter: Shooter): Aiming {
  const { needed, mayFire } = shooter;
  const [marked, setMarked] = useMarks(shooter);
  const { busy, problem, run, dismiss } = useAction();
  // biome-ignore lint/correctness/useExhaustiveDependencies: its change is the reason to dismiss.
  useEffect(dismiss, [shooter.asOf]);
  const tried = new Set(shooter.tried);
  const canPick = (point: Point): boolean => !tried.has(formatCell(point)) && !isLand(size, point);

  const aimed = marked.filter(canPick).slice(0, needed);

  const arming = useArming(
    shooter.id,
    size,
    canPick,
    `${shooter.turn ?? tried.size} ${Object.values(shooter.arms?.left ?? {})}`,
  );

  function launch(move: Move): void {
    if (busy || !mayFire) return;
    playSound("launch");
    void run(() => shooter.fire(move));
  }

  function fireAt(points: readonly Point[]): void {
    if (points.length === needed) launch({ points });
  }

  function act({ points, fires }: Picks): void {
    setMarked(points);
    if (fires) fireAt(points);
  }

  const [early, setEarly] = useState<(Picks & { readonly shooterId: string }) | null>(null);
  const actOnEarly = useEffectEvent(() => {
    setEarly(null);
    if (early?.shooterId !== shooter.id) return;
    // If the last shot was refused, the player should read why before another is fired.
    act({ points: early.points.filter(canPick), fires: early.fires && !problem });
  });
  useEffect(() => void (early && !busy && actOnEarly()), [early, busy]);

  function onPick(point: Point, by: "touch" | "click"): void {
    if (!busy) act(afterPick(aimed, needed, point, by));
    else if (!aimed.some((each) => samePoint(each, point)))
      setEarly({ ...afterPick(early?.points ?? [], needed, point, by), shooterId: shooter.id });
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
    aimedNext: early?.points,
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
  launch: (move: Move) => void,
): Omit<Aiming, "mayFire" | "problem" | "arming" | "firing"> {
  const canPick = (point: Point): boolean => isWithin(size, point) && strikeAt(point) !== null;
  const fire = (): void => void (strike && launch(strike));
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
function useMarks({
  id,
  tried,
  turn: number = tried.length,
}: Shooter): [Point[], (points: readonly Point[]) => void] {
  const [text, setText] = useStored(`marks-${id}`, "tab");
  // Marks are for one turn.
  const turn = String(number);
  const [markedFor, ...cells] = text?.split(" ") ?? [];
  const points = markedFor === turn ? cells.flatMap((cell) => parseCell(cell) ?? []) : [];
  return [points, (marked) => setText([turn, ...marked.map(formatCell)].join(" "))];
}
