import localFont from "next/font/local";

// The Latin subsets are a third of the whole fonts. Arabic and Chinese are set in the system's.

const sans = localFont({
  src: "../../../node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-geist-sans",
});

/** Only a page with Cyrillic on it fetches this. */
const cyrillic = localFont({
  src: "../../../node_modules/@fontsource-variable/geist/files/geist-cyrillic-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-geist-cyrillic",
  declarations: [{ prop: "unicode-range", value: "U+0400-045F" }],
  preload: false,
  adjustFontFallback: false,
});

/** It sets only small labels, so it does not compete with the styles for a slow line. */
const mono = localFont({
  src: "../../../node_modules/@fontsource-variable/geist-mono/files/geist-mono-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-geist-mono",
  preload: false,
  adjustFontFallback: false,
});

export const FONT_CLASSES = `${sans.variable} ${cyrillic.variable} ${mono.variable}`;
