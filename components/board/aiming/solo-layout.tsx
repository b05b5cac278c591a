import type { ReactNode } from "react";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { type Figure, Figures } from "@/components/ui/figures";
import type { Size } from "@/lib/rules";

interface Props {
  readonly size: Size;
  readonly title: string;
  readonly lead: ReactNode;
  /** A number to keep an eye on. */
  readonly score?: Pick<Figure, "label" | "value">;
  /** Leaves a phone more room under the board. */
  readonly wordy?: boolean;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** One board, with its words beside it, or on an upright phone above and below it. */
export function SoloLayout({ size, title, lead, score, wordy, board, children }: Props): ReactNode {
  return (
    <div className="solo" data-wordy={wordy} style={shapeOf(size)}>
      <div className="flex flex-wrap items-start justify-between gap-x-3 [grid-area:head]">
        <div className="min-w-0 flex-[1_1_11rem]">
          <h1 className="text-xl font-bold tracking-tight lg:text-3xl">{title}</h1>
          <p className="text-[0.8125rem] text-soft lg:text-base">{lead}</p>
        </div>
        {score && <Figures figures={[score]} />}
      </div>
      <div className="fit-board justify-self-center [grid-area:board]">{board}</div>
      <div className="flex min-w-0 flex-col gap-2 [grid-area:side] lg:gap-4">{children}</div>
    </div>
  );
}
