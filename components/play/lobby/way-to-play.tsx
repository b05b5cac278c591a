"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";

interface Props extends Pick<ComponentProps<"button">, "ref"> {
  readonly label: string;
  readonly busy: boolean;
  readonly onPlay: () => unknown;
  readonly className: string;
  /** Describes it, and is part of the button. */
  readonly children?: ReactNode;
  /** Its own options, which can be pressed without starting a game. */
  readonly options?: ReactNode;
  readonly picture?: ReactNode;
}

/** A card that starts a game in one press. */
export function WayToPlay({
  label,
  busy,
  onPlay,
  className,
  children,
  options,
  picture,
  ref,
}: Props): ReactNode {
  const id = useId();
  return (
    <div className={`way ${className}`}>
      {picture}
      <button
        ref={ref}
        type="button"
        className="way-button [text-align:inherit]"
        disabled={!useHydrated()}
        aria-disabled={busy || undefined}
        aria-describedby={id}
        onClick={busy ? undefined : onPlay}
      >
        {label}
      </button>
      <div id={id} className="flex flex-1 flex-col text-sm empty:hidden">
        {children}
      </div>
      {options}
    </div>
  );
}
