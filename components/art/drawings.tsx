import type { ReactNode } from "react";
import type { EmblemChoice } from "@/lib/protocol/emblems";

// Drawn once by the server and placed with `<use>`, so that they cost no script. They bring their own
// colours, since a link's preview is drawn without the style sheet. Marks are centred in a cell of 40.

const EMBLEM_PATHS: Readonly<Record<EmblemChoice["emblem"], string>> = {
  anchor: "M12 7v13M12 7a2 2 0 1 0-.01 0M8 11h8M5 14a7 6 0 0 0 14 0",
  fish: "M3 12c3-6 10-6 14 0c-4 6-11 6-14 0zM17 12l4-4v8zM8 11v.1",
  sailboat: "M12 3v14M12 4l7 9h-7M8 8l-3 5h3zM4 17h16l-3 4H7z",
  whale:
    "M3 15a6 6 0 0 1 12 0c2 0 3-2 3-5l3-1c1 7-3 11-9 11H7a4 4 0 0 1-4-5zM7 15v.1M9 6V3M5 4l1 1.5M13 4l-1 1.5",
  shell: "M9 20h6v-2l6-7a9.5 9 0 0 0-18 0l6 7zM12 16V8M9.5 15L7 10M14.5 15l2.5-5",
  lighthouse: "M8 21l2-12h4l2 12zM10 9V6l2-2l2 2v3M9 15h6M3 5l3 1.5M21 5l-3 1.5",
  octopus:
    "M17 14V9A5 5 0 0 0 7 9v5c0 3-2 4-4 3M17 14c0 3 2 4 4 3M10 14c0 3 0 5-2 6M14 14c0 3 0 5 2 6M10 10v.1M14 10v.1",
  turtle: "M2 15a7 8 0 0 1 14 0zM16 13c1-6 7-5 6-1c-1 2-3 3-6 3M5 15v3M13 15v3M9 8v7",
  waves: "M3 7q4.5 4 9 0q4.5 4 9 0M3 12q4.5 4 9 0q4.5 4 9 0M3 17q4.5 4 9 0q4.5 4 9 0",
  lifebuoy: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3",
  duck: "M3 12h8a4 4 0 1 1 7-4l3 1l-3 2c2 5-1 9-7 9c-5 0-8-3-8-8zM14.5 8v.1",
  crab: "M6 15a6 4 0 1 0 12 0a6 4 0 1 0-12 0M8 12L6 9M16 12l2-3M3 5c0 5 6 5 6 0M15 5c0 5 6 5 6 0M6 16l-3 2M18 16l3 2",
};

const SCANNED = "M-14-7v-7h7M7-14h7v7M14 7v7h-7M-7 14h-7v-7";

export function Drawings(): ReactNode {
  return (
    <defs>
      <radialGradient id="water" cx="0.35" cy="0.25" r="0.95">
        <stop stopColor="#1a6f98" className="water-shallow" />
        <stop offset="1" stopColor="#0f4a72" className="water-deep" />
      </radialGradient>
      <pattern id="ripples" width="160" height="120" patternUnits="userSpaceOnUse">
        <path
          d="M10 12q5 4 10 0q5 4 10 0M92 30q5 4 10 0q5 4 10 0M48 70q5 4 10 0q5 4 10 0M128 92q5 4 10 0q5 4 10 0M20 110q5 4 10 0"
          fill="none"
          stroke="#fff"
          strokeOpacity={0.13}
          strokeWidth={1.5}
          strokeLinecap="round"
        />
      </pattern>
      <g id="mark-miss" fill="#f2fbff">
        <ellipse cy={7} rx={12.5} ry={4.5} fill="none" stroke="#a8dcf0" strokeWidth={1.6} />
        <path d="M-6 7Q-6 1-10-3Q-5-3-3 2Q-3-5 0-10Q3-5 3 2Q5-3 10-3Q6 1 6 7Q0 9-6 7z" />
        <circle cx={-7} cy={-8} r={1.4} />
        <circle cx={7} cy={-9} r={1.4} />
      </g>
      <g id="mark-hit">
        <circle cy={1} r={18} fill="#ff9d2e" opacity={0.28} />
        <path
          d="M1-17C2-10 11-6 11 4A11 11 0 0 1-11 4C-11-1-8-4-6-8Q-5-4-3-3Q-4-12 1-17z"
          fill="#e8461f"
          stroke="#ffe9a8"
          strokeWidth={1.8}
          strokeLinejoin="round"
        />
        <path d="M0-3C1 2 6 4 6 8A6 6 0 0 1-6 8C-6 4-1 2 0-3z" fill="#ffd23f" />
      </g>
      <g id="bubbles" fill="none" stroke="#cdeaf6" strokeWidth={1.2}>
        <circle cx={7} cy={-13} r={2.4} />
        <circle cx={13} cy={-16} r={1.4} />
        <circle cx={-7} cy={15} r={1.6} />
      </g>
      <g id="crack">
        <path
          d="M1-13l-5 7l7 6l-6 6l3 7"
          fill="none"
          stroke="#2f8db8"
          strokeWidth={4}
          strokeLinejoin="bevel"
        />
        <use href="#bubbles" />
      </g>
      <g id="mark-sunk">
        <path
          d="M-14-8l22-3l5 6l-5 4l7 5l-3 5l-23 2l-4-6l4-4z"
          fill="#08202f"
          stroke="#a8d3e6"
          strokeWidth={1.6}
          strokeLinejoin="round"
        />
        <use href="#bubbles" />
      </g>
      <path
        id="mark-empty"
        d="M-12 4l16-16M-12 12l24-24M-4 12l16-16"
        stroke="#a8dcf0"
        strokeOpacity={0.9}
        strokeLinecap="round"
      />
      <circle id="mark-unknown" r={12} fill="#122233" stroke="#ffd23f" strokeWidth={2} />
      <path
        id="mark-clear"
        d={SCANNED}
        fill="none"
        stroke="#8ff0bd"
        strokeWidth={2}
        strokeLinecap="round"
      />
      <g id="mark-sighted">
        <use href="#mark-clear" />
        <path d="M0-10l10 10l-10 10l-10-10z" fill="#ffd23f" stroke="#14263a" strokeWidth={1.5} />
      </g>
      <g id="turret">
        <path d="M0-2.2h15M0 2.2h15" stroke="#23364a" strokeWidth={2} strokeLinecap="round" />
        <path d="M-2-6h5l3 3v6l-3 3h-5a6 6 0 0 1 0-12z" fill="#5d758c" stroke="#23364a" />
      </g>
      <g id="bridge" stroke="#4b637a">
        <rect x={-12} y={-6.5} width={24} height={13} rx={4} fill="#f6f9fb" />
        <circle cx={-5} r={3.2} fill="#23364a" />
        <path d="M6-4q3 4 0 8" fill="none" stroke="#2a8cb5" strokeWidth={2.4} />
      </g>
      <path
        id="plane"
        d="M8 0L2-1.5L-1-7h-2l1 6l-4 .2l-1-2h-1v5.6h1l1-2l4 .2l-1 6h2l3-5.5z"
        fill="#f6f9fb"
      />
      <g id="palm" strokeLinecap="round" fill="none">
        <path d="M-2 10q0-7 2-11" stroke="#6b4526" strokeWidth={2.6} />
        <path
          d="M0-2q-5-4-9 1M0-2q5-4 9 1M0-2q-2-6-7-6M0-2q2-6 7-6"
          stroke="#1f6434"
          strokeWidth={3}
        />
      </g>
      <path id="hill" d="M-10 7l7-13l4 7l3-3l6 9z" fill="#35803f" />
      {Object.entries(EMBLEM_PATHS).map(([name, path]) => (
        <path key={name} id={name} d={path} />
      ))}
    </defs>
  );
}
