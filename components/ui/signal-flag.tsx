import type { ReactNode } from "react";
import type { Identity } from "@/lib/protocol/players";

const [RED, BLUE, YELLOW, WHITE, NAVY] = ["#cf3a24", "#1767a8", "#f6c431", "#ffffff", "#14263a"];

/** As at sea, a dark colour always meets a light one. */
const COLOURS = [RED, BLUE, NAVY].flatMap((dark) =>
  [YELLOW, WHITE].flatMap((light) => [
    [dark, light],
    [light, dark],
  ]),
);

const PATTERNS = [
  "M0 0h12v12z",
  "M6 0h6v12H6z",
  "M0 6h12v6H0z",
  "M0 0h6v12h6V6H0z",
  "M3.5 3.5h5v5h-5z",
  "M4.5 0h3v4.5H12v3H7.5V12h-3V7.5H0v-3h4.5z",
  "M0 0h2l10 10v2h-2L0 2zM12 0v2L2 12H0v-2L10 0z",
  "M6 1l5 5l-5 5l-5-5z",
  "M3 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  "M0 4h12v4H0z",
  "M4 0h4v12H4z",
  "M0 2.4h12v2.4H0zM0 7.2h12v2.4H0z",
  "M0 0l8 6l-8 6z",
];

/** Decoration beside a name. It is as tall as the text, unless told otherwise. */
export function SignalFlag({
  player,
  className = "size-[1.05em]",
}: {
  player: Identity;
  className?: string;
}): ReactNode {
  const { flag, kind } = player;
  const isBlank = kind === "deleted";
  const [field = WHITE, charge] = isBlank ? [] : (COLOURS[flag % COLOURS.length] ?? []);
  return (
    <svg
      aria-hidden="true"
      data-flag={flag}
      viewBox="0 0 12 12"
      style={{ backgroundColor: field }}
      className={`inline-block shrink-0 rounded-[22%] align-[-0.16em] ring-1 ring-ink/20 forced-color-adjust-none ${className}`}
    >
      {!isBlank && <path d={PATTERNS[flag % PATTERNS.length]} fill={charge} />}
    </svg>
  );
}
