import type { ReactNode } from "react";
import { illustration } from "@/components/chart/illustration";
import { PRESETS, pointOf } from "@/lib/rules";
import { BoardFrame } from "../board/board-frame";
import { Reticle } from "../board/marks";
import { Sea } from "../board/sea";

const AIM = pointOf("B5");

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
