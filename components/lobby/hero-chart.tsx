import type { ReactNode } from "react";
import {
  boardOf,
  isRefusal,
  PRESETS,
  parseFleet,
  placeFleet,
  pointOf,
  recordShip,
  recordShot,
  resolveVolley,
} from "@/lib/rules";
import { BoardFrame } from "../board/board-frame";
import { type Chart, chartOf } from "../board/chart";
import { Reticle } from "../board/marks";
import { Sea } from "../board/sea";

const FLEET = "B2-B6 D9-G9 E2-G2 I5-I7 F5-F6";
const SHOTS = "A1 D4 H3 J9 G8 E7 C6 H6 F5 E5 G5 F4 F6 B3 B4";
const AIM = pointOf("B5");

/** An illustration, not a game that anyone is playing. */
export function HeroChart(): ReactNode {
  return (
    <div className="mx-auto w-full max-w-88 max-md:order-last md:col-start-2 md:row-start-1">
      <BoardFrame size={PRESETS.classic} sighted={AIM}>
        <Sea chart={illustration()} sighted={AIM}>
          <Reticle point={AIM} className="stroke-on-strong" />
        </Sea>
      </BoardFrame>
    </div>
  );
}

function illustration(): Chart {
  const rules = PRESETS.classic;
  const ships = placeFleet(rules, parseFleet(FLEET) ?? []);
  if (isRefusal(ships)) throw new Error(ships.message);
  const { shots } = resolveVolley(rules, boardOf(ships), SHOTS.split(" ").map(pointOf));
  return chartOf(rules, { fleet: ships.map(recordShip), shots: shots.map(recordShot) });
}
