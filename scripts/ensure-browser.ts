import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "./find-browser";

function isRootOnDebian(): boolean {
  if (process.getuid?.() !== 0 || !existsSync("/etc/os-release")) return false;
  return /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}

if (!findBrowser()) {
  const command = isRootOnDebian()
    ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium chromium-headless-shell"
    : "npx playwright install chromium --no-shell";
  console.log(`No Chrome or Chromium was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (!findBrowser()) {
  console.error(
    "The browser tests need Google Chrome or Chromium. Install one (on Debian: sudo apt-get " +
      "install chromium), or set CHROME_PATH to its program, and run the tests again.",
  );
  process.exit(1);
}
