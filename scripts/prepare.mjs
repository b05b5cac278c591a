// `prepare.mjs sources` makes the source ready to run and check. `prepare.mjs build` also builds.
import { prepareBuild, prepareSources } from "./steps.mjs";

if (process.argv[2] === "build") prepareBuild();
else prepareSources();
