import { expect, JOURNEY, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import {
  tourOfAGame,
  tourOfInterruptions,
  tourOfOneDevice,
  tourOfPages,
  tourOfTheLargestBoard,
} from "./support/tours";

test("every page fits 320 px, meets WCAG 2.2 AA and uses no other host", ({ newPlayer }) =>
  tourOfPages(newPlayer, inspect, "tourist"));

test("so does every phase of a game", ({ newPlayer }) => tourOfAGame(newPlayer, inspect));

test("so does every wait, notice and dialog", ({ newPlayer }) =>
  tourOfInterruptions(newPlayer, inspect));

test("so does a game on one device", ({ newPlayer }) => tourOfOneDevice(newPlayer, inspect));

test("so does the largest board", ({ newPlayer }) => tourOfTheLargestBoard(newPlayer, inspect));

test(
  "the lobby and a game each load at most 220 kB of JavaScript",
  JOURNEY,
  async ({ newPlayer }) => {
    const scriptBytes = () =>
      performance
        .getEntriesByType("resource")
        .filter((entry) => new URL(entry.name).pathname.endsWith(".js"))
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    // As over plain HTTP, where browsers take no Brotli.
    const gzipOnly = { extraHTTPHeaders: { "Accept-Encoding": "gzip" } };
    const [player, spectator] = [await newPlayer(gzipOnly), await newPlayer(gzipOnly)];
    await player.openLobby("Me");
    const lobby = await player.page.evaluate(scriptBytes);
    await player.playComputer();
    const loaded = async (reader) => {
      await reader.page.goto(player.page.url());
      await reader.isLive();
      return reader.page.evaluate(scriptBytes);
    };
    const placing = await loaded(player);
    await player.ready();
    const [battle, watching] = [await loaded(player), await loaded(spectator)];
    await player.resign();
    const result = await loaded(player);
    await player.page.goto(`${player.page.url()}/review`);
    const review = await player.page.evaluate(scriptBytes);

    const { id } = await player.api("POST", "/games", {
      opponent: "invite",
      seats: 3,
      first: "me",
    });
    await player.open(id);
    const seating = await loaded(player);
    for (const level of ["cadet", "cadet"])
      await player.api("POST", `/games/${id}/computers`, { level });
    await player.api("POST", `/games/${id}/fleet`, { random: true });
    const [table, watchingTable] = [await loaded(player), await loaded(spectator)];
    const sizes = {
      lobby,
      placing,
      battle,
      watching,
      result,
      review,
      seating,
      table,
      watchingTable,
    };
    console.log(`Compressed JavaScript in bytes: ${JSON.stringify(sizes)}`);
    for (const bytes of Object.values(sizes)) {
      expect(bytes).toBeGreaterThan(100_000);
      expect(bytes).toBeLessThanOrEqual(220_000);
    }
  },
);
