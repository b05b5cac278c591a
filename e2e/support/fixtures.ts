import { test as base, expect } from "@playwright/test";
import { isPostgresInstalled, startLocalPostgres } from "../../scripts/local-postgres";
import { layCable } from "./cable";
import { Player } from "./player";
import { Server } from "./server";

/** Marks the few tests that `npm test` runs: the main ways through the product. CI runs them all. */
export const JOURNEY = { tag: "@journey" };

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Chromium never finishes closing a tab that is just then changing documents. */
async function closeBrowser(context) {
  function stayPut() {
    navigation.onnavigate = (event) => event.preventDefault();
    stop();
    return true;
  }
  await Promise.all(context.pages().map((page) => page.waitForFunction(stayPut)));
  await context.close();
}

export const test = base.extend({
  /** Shared by the tests of one worker. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
    async ({}, provide) => {
      const server = await new Server().start();
      await provide(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** Starts a PostgreSQL that is removed last, since an open page would take that for an outage. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  ownPostgres: async ({}, provide, testInfo) => {
    const started = [];
    await provide(async () => {
      testInfo.skip(!isPostgresInstalled(), "It needs PostgreSQL.");
      started.push(await startLocalPostgres());
      return started.at(-1);
    });
    for (const postgres of started) postgres.remove();
  },

  /** For a test that needs other settings, an empty site, or a server it can kill. */
  ownServer: async ({ ownPostgres: _outlivesServers }, provide) => {
    const servers = [];
    await provide((environment) => {
      servers.push(new Server(environment));
      return servers.at(-1).start();
    });
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  },

  cable: async ({ server }, provide) => {
    const cable = await layCable(server.origin);
    await provide(cable);
    cable.remove();
  },

  /** Each call is a separate browser. An unexpected console error fails the test. */
  newPlayer: async ({ browser, server, ownServer: _outlivesBrowsers }, provide, testInfo) => {
    const players = [];
    const errors = [];
    await provide(async (options = DESKTOP) => {
      // Animations without a graphics card, and keeping the site for offline use, would take most of the time.
      const defaults = { baseURL: server.origin, reducedMotion: "reduce", serviceWorkers: "block" };
      const context = await browser.newContext({ ...defaults, ...options });
      const player = new Player(await context.newPage(), options.hasTouch);
      const note = (text) => {
        if (!player.expectedErrors.some((pattern) => pattern.test(text))) errors.push(text);
      };
      context.on("console", (message) => message.type() === "error" && note(message.text()));
      context.on("weberror", (error) => note(error.error().message));
      players.push(player);
      return player;
    });
    for (const [index, { page }] of players.entries()) {
      if (testInfo.status !== "passed" && !page.isClosed()) {
        await page.screenshot({ path: testInfo.outputPath(`player-${index}.png`) });
      }
      await closeBrowser(page.context());
    }
    expect(errors).toEqual([]);
  },
});

export { expect };
