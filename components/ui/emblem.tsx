import type { ReactNode } from "react";
import { emblemOf, LEVEL_EMBLEMS } from "@/lib/protocol/emblems";
import type { Identity } from "@/lib/protocol/players";

/** Decoration beside a name. It is as tall as the text, unless told otherwise. */
export function Emblem({
  player,
  className = "size-[1.25em]",
}: {
  player: Identity;
  className?: string;
}): ReactNode {
  const { flag, kind, handle } = player;
  const { emblem, colour } = (kind === "computer" && LEVEL_EMBLEMS[handle]) || emblemOf(flag);
  const isBlank = kind === "deleted";
  return (
    <svg
      aria-hidden="true"
      data-flag={flag}
      data-colour={isBlank ? "grey" : colour}
      viewBox="-4 -4 32 32"
      className={`emblem ${className}`}
    >
      {!isBlank && <use href={`#${emblem}`} />}
    </svg>
  );
}
