import { expect, test } from "vitest";
import { pick, pointOf, seededRandom, untriedPoints } from "@/lib/rules";
import { EXERCISES, fireIn, isDone } from "./exercises";

const all = Object.entries(EXERCISES).flatMap(([topic, exercises]) =>
  exercises.map((exercise, index) => [topic, index + 1, exercise]),
);

test.each(all)(
  "%s %i can always be finished by picks that it accepts, and changes no earlier answer",
  (topic, _, exercise) => {
    const random = seededRandom(3);
    const { start, objection = () => null } = exercise;
    const opening = untriedPoints(start.rules, start.tracking).map((point) =>
      objection(start, point),
    );
    if (topic !== "rules")
      expect(opening.filter(Boolean).length).toBeGreaterThanOrEqual(opening.length / 2);

    for (let round = 0; round < 20; round++) {
      let hunt = start;
      while (!isDone(exercise, hunt)) {
        const sound = untriedPoints(hunt.rules, hunt.tracking).filter(
          (point) => !objection(hunt, point),
        );
        const next = fireIn(exercise, hunt, pick(random, sound));
        expect(next.tracking.slice(0, hunt.tracking.length)).toEqual(hunt.tracking);
        hunt = next;
      }
      // The ship dodges to the pattern's last cell, which is what the closing sentence counts.
      if (topic === "checkerboard") expect(hunt.tracking).toHaveLength(12);
    }
  },
);

test.each([
  ["finish", 0, "A1", "notBeside"],
  ["finish", 1, "C3", "offLine"],
  ["finish", 2, "B4", "noRoom"],
  ["checkerboard", 0, "C1", "offPattern"],
  ["room", 0, "A1", "noRoom"],
  ["open-water", 0, "A1", "fewWays"],
])("%s %i objects to %s as %s", (topic, index, cell, reason) => {
  const { start, objection } = EXERCISES[topic][index];
  expect(objection(start, pointOf(cell))).toBe(reason);
});
