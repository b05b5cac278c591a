import type { ReactNode } from "react";

/** What scenes are made of. As images, each would be fetched late and laid out as a page of its own. */
export function Vessels(): ReactNode {
  return (
    <defs>
      <g id="vessel-random">
        <path
          d="M66 66q12 10 28 6a17 17 0 1 1 26-2q16 6 10 20q-6 10-32 10q-30 0-32-34z"
          fill="#ffd23f"
        />
        <path d="M122 52q12 0 16 5q-6 6-17 4z" fill="#f0622c" />
        <circle cx="112" cy="52" r="2.6" fill="#14263a" />
        <path d="M82 81q14-4 26 0q-4 10-14 9q-8-1-12-9z" fill="#f2b424" />
      </g>
      <g id="vessel-cadet">
        <path d="M99 12h2.5v70H99z" fill="#6b4526" />
        <path d="M97 18Q90 52 66 76h31z" fill="#fffdf8" />
        <path d="M104 24q26 22 28 52h-28z" fill="#f0622c" />
        <path d="M104 56h24l2 8h-26z" fill="#fffdf8" />
        <path d="M101 12l13 4l-13 4z" fill="#ffd23f" />
        <path d="M58 80h86q-6 16-20 20H76q-14-4-18-20z" fill="#94602f" />
        <path d="M58 80h86l-2 4H60z" fill="#e9d3a6" />
      </g>
      <g id="vessel-captain">
        <path
          d="M104 26v30M97 35h14M132 69l18-6"
          stroke="#7d93a8"
          strokeWidth="2.6"
          strokeLinecap="round"
        />
        <path d="M105 24l11 3.5l-11 3.5z" fill="#f0622c" />
        <path d="M74 50h11l2 16H72z" fill="#f2b424" />
        <path d="M74 48h11v4H74z" fill="#2c4056" />
        <path d="M62 79V64h30V50h22l6 29z" fill="#eef3f6" />
        <path d="M96 55h19l1 6H96z" fill="#3d9bc4" />
        <path
          d="M68 71h44"
          stroke="#3d9bc4"
          strokeWidth="3.5"
          strokeLinecap="round"
          strokeDasharray="0 9"
        />
        <path d="M125 78a8 11 0 0 1 15-2z" fill="#51687f" />
        <path d="M40 79q80 2 126-7l-16 28H48z" fill="#7b91a6" />
        <path d="M126 77l9-1l-8 24h-9z" fill="#f0622c" />
      </g>
      <g id="vessel-admiral">
        <path
          d="M104 6v30M96 16h16M152 70l26-8M130 60l26-9M44 71l-24-7"
          stroke="#7d93a8"
          strokeWidth="2.8"
          strokeLinecap="round"
        />
        <path d="M105 4l14 4l-14 4z" fill="#f0622c" />
        <g fill="#fff" opacity=".65">
          <circle cx="72" cy="31" r="5" />
          <circle cx="62" cy="24" r="6.5" />
          <circle cx="49" cy="20" r="4" />
        </g>
        <path d="M71 42h13l2 22H69z" fill="#8ba0b3" />
        <path d="M70 39h15v5H70z" fill="#23364a" />
        <path d="M58 80V61h32V44h5V28h18v16h6v22h18v14z" fill="#a9bac8" />
        <path d="M104 28h9v16h6v22h18v14h-33z" fill="#93a7b8" />
        <path d="M97 32h17v4H97zM93 49h27v4H93z" fill="#23364a" />
        <path
          d="M64 70h62"
          stroke="#ffd23f"
          strokeWidth="3"
          strokeLinecap="round"
          strokeDasharray="0 8.5"
        />
        <path d="M120 66v-8h11l4 8zM140 78V67h13l5 10zM55 80V68H43l-5 12z" fill="#6c849b" />
        <path d="M12 79q120 3 182-6l-20 27H22z" fill="#6c849b" />
        <path d="M12 79q120 3 182-6l-2 3q-60 9-179 6z" fill="#d7e1e8" />
        <circle cx="172" cy="84" r="2" fill="#23364a" />
      </g>
      <pattern id="swell" width="80" height="40" patternUnits="userSpaceOnUse">
        <path d="M0 2q10 7 20 0q10 7 20 0q10 7 20 0q10 7 20 0v38H0z" fill="#2a8cb5" />
        <path
          d="M-10 12q10 8 20 0q10 8 20 0q10 8 20 0q10 8 20 0q10 8 20 0v28H-10z"
          fill="#14608a"
        />
        <path
          d="M14 28q4 3 8 0q4 3 8 0M54 33q4 3 8 0"
          fill="none"
          stroke="#7cc4e0"
          strokeWidth="1.2"
          strokeLinecap="round"
          opacity=".6"
        />
      </pattern>
    </defs>
  );
}
