import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "@/scripts/local-postgres";
import { scratchFolder } from "@/scripts/scratch-folder";
import { Browser } from "./webdriver";

const FIREFOX_OPTIONS = {
  args: ["-headless", "--width=1280", "--height=900"],
  // Every name leads to this machine, so that the browser cannot call home.
  prefs: { "network.dns.forceResolve": "127.0.0.1" },
};

/** Each starts a driver on a port, and gives what to ask of it. */
export const DRIVERS = {
  async Firefox(start, port) {
    await start("geckodriver", ["--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"]);
    return { "moz:firefoxOptions": FIREFOX_OPTIONS };
  },

  /** WebKitGTK has no headless mode, so it gets a display of its own. */
  async WebKit(start, port) {
    const screen = ["-screen", "0", "1280x900x24", "-nolisten", "tcp"];
    const display = await start("Xvfb", ["-displayfd", "1", ...screen]);
    const [number] = await once(display.stdout, "data");
    await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      DISPLAY: `:${Number(number)}`,
      // With no graphics card, compositing would be emulated, and slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    });
    return {};
  },
};

/** Hands a new browser to `task`, and ends all that it started, however the task ends. */
export async function withBrowser(name, task) {
  const children = [];
  const HOME = scratchFolder();
  async function start(program, words, settings = {}) {
    const env = { PATH: process.env.PATH, HOME, ...settings };
    const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "ignore"] });
    children.push(child);
    await once(child, "spawn");
    return child;
  }

  try {
    const port = await freePort();
    const capabilities = await DRIVERS[name](start, port);
    for (const child of children) child.stdout.resume();
    const origin = `http://127.0.0.1:${port}`;
    const isListening = () =>
      fetch(`${origin}/status`).then(
        ({ ok }) => ok,
        () => false,
      );
    await expect.poll(isListening).toBe(true);
    const browser = await Browser.open(origin, capabilities);
    await task(browser).finally(browser.close);
  } finally {
    for (const child of children.reverse()) child.kill();
  }
}
