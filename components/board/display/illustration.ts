import type { BoardDisplay } from "@/components/board/drawing/board-display";
import {
  boardFromText,
  PRESETS,
  pointOf,
  recordShip,
  recordShot,
  resolveVolley,
} from "@/lib/rules";
import { displayOf } from "./display-of";

const FLEET = "B2-B6 D9-G9 E2-G2 I5-I7 F5-F6";
const SHOTS = "A1 D4 H3 J9 G8 E7 C6 H6 F5 E5 G5 F4 F6 B3 B4";

/** A board for decoration. It is no game that anyone is playing. */
export function illustration(): BoardDisplay {
  const rules = PRESETS.classic;
  const board = boardFromText(rules, FLEET);
  const { shots } = resolveVolley(rules, board, SHOTS.split(" ").map(pointOf));
  return displayOf(rules, { fleet: board.ships.map(recordShip), shots: shots.map(recordShot) });
}
