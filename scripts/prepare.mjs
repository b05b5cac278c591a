// `prepare.mjs sources` makes the source ready to run and check. `prepare.mjs build` also builds.
// `prepare.mjs package` is npm's hook, and builds for `npm pack` or an install from a git URL.
import { prepareBuild, prepareSources } from "./steps.mjs";

const [goal] = process.argv.slice(2);
const { npm_command: command = "", INIT_CWD: startedIn } = process.env;
// npm also runs its hook after a plain install in the checkout, which needs no build.
const isPlainInstall = ["install", "ci"].includes(command) && startedIn === process.cwd();

if (goal === "sources") prepareSources();
else if (goal === "build" || !isPlainInstall) prepareBuild();
