import type { ReactNode } from "react";
import type { Level } from "@/lib/protocol/levels";

interface Props {
  /** The level whose vessel sails in it. */
  readonly vessel: Level;
  readonly mood?: "victory" | "sunset";
  readonly className: string;
  /** Written on the sky. */
  readonly children?: ReactNode;
}

/** A vessel at sea, seen from the side: by day in the light theme, and by night in the dark. */
export function Scene({ vessel, mood, className, children }: Props): ReactNode {
  return (
    <div className={`scene ${className}`} data-vessel={vessel} data-mood={mood}>
      {children}
    </div>
  );
}
