import type { StrikeVerdict, WeaponProspect } from "@/lib/protocol/review";
import type { Size } from "@/lib/rules";
import { isArmed, type Rules } from "@/lib/rules";
import { decimal, percent, sentences } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { betterCells, isSound, type ShotInPlay } from "./subject";

/** Why a shot got its grade. The sentences name no shooter, and so serve for both sides. */
export function explainShot(
  t: Translator,
  size: Size,
  shot: ShotInPlay,
  names: readonly string[] = [],
): string {
  const { cell, fault, grade, move, result } = shot;
  if (move.verdict) return explainStrike(t, cell, move.verdict);
  const odds = (share: number): string => percent(t, share, !move.exact && share > 0);
  const [better] = betterCells(size, shot);
  const own = { cell, chance: odds(shot.chance) };
  const other = better && { better: better.cell, betterChance: odds(better.chance) };

  if (!fault && shot.chance === 0) return t("coach.spare");
  if (!fault) {
    return sentences(
      t("coach.had", own),
      result !== "unknown" && t(`coach.result.${result}`),
      grade === "best" && whyBest(t, shot),
      other && t("coach.nearlyBest", other),
    );
  }
  if (fault.kind === "rival") {
    const { target = 0, cell: there = "", chance = 0 } = move.betterRival ?? {};
    return sentences(
      t("coach.had", own),
      t("coach.betterRival", { name: names[target] ?? "", cell: there, chance: odds(chance) }),
    );
  }

  const [clue = "", secondClue = ""] = fault.clues.toSorted((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const facts = { ...own, clue, secondClue, smallest: fault.smallest };
  const cause =
    fault.kind === "no_room"
      ? t(`coach.noRoom.${fault.why ?? "gap"}`, facts)
      : t(`coach.cause.${fault.kind}`, facts);
  return sentences(
    cause,
    other && t(`coach.instead.${fault.kind}`, { ...own, ...other }),
    result !== "miss" && t("coach.onlyLuck"),
  );
}

export function describeGain(t: Translator, { weapon, cell, gain }: WeaponProspect): string {
  return t("coach.weapon.worth", {
    weapon: t(`names.weapon.${weapon}`),
    cell,
    gain: decimal(t, gain, 1),
  });
}

function explainStrike(t: Translator, cell: string, { grade, gain, best }: StrikeVerdict): string {
  const hadBetterPlace = grade !== "best" && gain < PLAINLY_BETTER * best.gain;
  return sentences(
    describeGain(t, { ...best, cell, gain }),
    hadBetterPlace && t("coach.weapon.better", { cell: best.cell, gain: decimal(t, best.gain, 1) }),
    !hadBetterPlace && !isSound(grade) && t("coach.weapon.notYet"),
  );
}

const PLAINLY_BETTER = 0.9;

/** Under this share of the likeliest cell's chance, a best shot needs a reason. */
const PLAINLY_LIKELY = 0.75;

function whyBest(t: Translator, { chance, move }: ShotInPlay): string {
  const likeliest = Math.max(...move.chances.map((each) => each ?? 0));
  if (chance >= PLAINLY_LIKELY * likeliest) return t("coach.noneBetter");
  if (move.deduced && move.shots.length > 1) return t("coach.revealing");
  return move.shots.length > 1 ? t("coach.inVolley") : t("coach.searches");
}

/** A weapon fires many shots, and is graded as one. */
export function shotName(t: Translator, rules: Rules, number: number): string {
  return t(isArmed(rules) ? "coach.move" : "coach.shot", { number });
}
