import { findBrowser, findHeadlessShell, QUIET_BROWSER_FLAGS } from "../../scripts/find-browser";
import { LAN_HOST } from "./server";

const args = [...QUIET_BROWSER_FLAGS, `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];

export const WHOLE_BROWSER = { executablePath: findBrowser(), args };

/** Chromium without its windows takes a fifth less time. Unhinted, its text is as wide. */
export const LIGHT_BROWSER = {
  executablePath: findHeadlessShell() ?? findBrowser(),
  args: [...args, "--font-render-hinting=none"],
};
