import { expect, test } from "vitest";
import { readSource, sourcesIn } from "@/scripts/import-graph";

const TOUCHES_A_GAME =
  /\.(game|seat)\.(create|update|upsert|delete)|(INTO|UPDATE|DELETE FROM) "(Game|Seat)"|\.event\.\w+Many|"Event"/;

test("only the game's own code writes games and seats, or reads their logs", () => {
  const touching = sourcesIn("lib/server/features", "lib/server/games").filter((file) =>
    TOUCHES_A_GAME.test(readSource(file)),
  );
  expect(new Set(touching.map((file) => file.split("/")[2]))).toEqual(new Set(["games"]));
});
