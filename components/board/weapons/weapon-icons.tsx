import type { ReactNode } from "react";
import type { Weapon } from "@/lib/rules";

function icon(path: string): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      className="size-[1.25em] shrink-0 fill-none stroke-current"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path} />
    </svg>
  );
}

export const WEAPON_ICONS: Readonly<Record<Weapon, ReactNode>> = {
  bomb: icon("M10 7a7 7 0 1 0 .01 0M15 9l3-3M20 2v1.5M22 6h-1.5M6.5 13a4 4 0 0 1 2-2.3"),
  torpedo: icon("M7 9h10c3 0 5 2 5 3s-2 3-5 3H7zM7 12H2M7 9L3 6v12l4-3M16 9v6"),
  radar: icon("M12 3a9 9 0 1 0 9 9M12 7.5a4.5 4.5 0 1 0 4.5 4.5M12 12l7-7"),
};
