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
    <div className={`scene ${className}`} data-mood={mood}>
      <svg
        aria-hidden="true"
        className="scene-vessel"
        viewBox="0 0 200 100"
        preserveAspectRatio="xMidYMax"
      >
        <use href={`#vessel-${vessel}`} />
      </svg>
      <svg
        aria-hidden="true"
        className="scene-swell"
        viewBox="0 0 4000 40"
        preserveAspectRatio="xMinYMax slice"
      >
        <rect width={4000} height={40} fill="url(#swell)" />
      </svg>
      {children}
    </div>
  );
}
