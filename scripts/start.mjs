import { prepareBuild } from "./steps.mjs";

prepareBuild();
// In this process, so that signals and flags reach the server directly.
await import(new URL("../dist/battleship.js", import.meta.url).href);
