import { expect, test } from "vitest";
import { render } from "@/components/testing/render";
import { PRESETS } from "@/lib/rules";
import { FleetList } from "./fleet-list";

test("each kind of ship is listed once, with its number", () => {
  const markup = render(FleetList, { label: "Fleet", ships: PRESETS["sea-battle"].fleet });
  expect(/data-names="([^"]+)/.exec(markup)[1].split("\n")).toEqual([
    "Battleship 4",
    "2 × Cruiser 3",
    "3 × Destroyer 2",
    "4 × Patrol boat 1",
  ]);
});
