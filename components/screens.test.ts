import { expect, test } from "vitest";
import { importGraph, reachableFrom, sourcesIn } from "@/scripts/import-graph";

test("the game's screens reach no socket, however indirectly", async () => {
  const screens = sourcesIn("components/board", "components/play/game", "components/play/replay");
  const online = "components/play/online-game/online-game.tsx";
  const graph = await importGraph([...screens, online]);
  const connects = (entry) => reachableFrom(graph, [entry]).includes("lib/client/connection.ts");
  expect(connects(online)).toBe(true);
  expect(screens.filter(connects)).toEqual([]);
});
