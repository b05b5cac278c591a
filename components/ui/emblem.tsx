import type { ReactNode } from "react";
import { emblemOf } from "@/lib/protocol/emblems";
import type { Identity } from "@/lib/protocol/players";

/** Decoration beside a name. It is as tall as the text, unless told otherwise. */
export function Emblem({
  player,
  className = "size-[1.25em]",
}: {
  player: Pick<Identity, "flag" | "kind">;
  className?: string;
}): ReactNode {
  const { flag, kind } = player;
  const { emblem, colour } = emblemOf(flag);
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
