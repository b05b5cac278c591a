import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { LANGUAGES } from "@/lib/words/languages";
import { pollFor, readReview } from "./releases/play";
import { newGuest } from "./releases/visitor";
import type { SiteProcess } from "./site-process";

const LONGEST_CHECK_MS = 5 * 60_000;

interface Options {
  readonly limitMs?: number;
  /** Runs while the site is still up. */
  readonly alsoCheck?: () => unknown;
}

/** Starts an installed site, plays a game on it and stops it. It ends whatever the site does. */
export async function checkSite(
  site: SiteProcess,
  { limitMs = LONGEST_CHECK_MS, alsoCheck }: Options = {},
): Promise<void> {
  async function check(): Promise<void> {
    await site.start();
    await readPages(site.origin, await playGame(site.origin));
    alsoCheck?.();
    assert.equal(await site.stop(), 0, "The site did not stop cleanly.");
  }
  async function giveUp(): Promise<never> {
    await pause(limitMs, null, { ref: false });
    throw new Error(`The check did not end in ${limitMs / 1000} s.`);
  }
  try {
    await Promise.race([check(), giveUp()]);
  } catch (error) {
    site.signal("SIGKILL");
    throw new Error(`${error}\nThe site printed:\n${site.output}`, { cause: error });
  }
}

/** Against Admiral, by socket, and then its review. No request is sent again. Gives the game's id. */
async function playGame(origin: string): Promise<string> {
  const player = await newGuest(origin);
  const { id } = await player.post<{ id: string }>("/games", { opponent: { computer: "admiral" } });
  const socket = player.connect();
  async function command(fields: object): Promise<void> {
    const answer = await socket.timeout(60_000).emitWithAck("command", { gameId: id, ...fields });
    assert.ifError(answer.error);
  }
  async function isMyTurn(): Promise<boolean> {
    const { phase } = await pollFor(async () => {
      const view = await player.get<{ phase: string; turn?: { seat: number } }>(`/games/${id}`);
      return (view.phase === "over" || view.turn?.seat === 0) && view;
    });
    return phase !== "over";
  }
  try {
    await command({ type: "place", random: true });
    for (let shot = 0; await isMyTurn(); shot++) {
      const cell = `${"ABCDEFGHIJ"[shot % 10]}${Math.floor(shot / 10) + 1}`;
      await command({ type: "fire", cells: [cell] });
    }
  } finally {
    socket.close();
  }
  await readReview(player, `/games/${id}/review`);
  return id;
}

async function read(url: string, headers?: HeadersInit): Promise<string> {
  const response = await fetch(url, { headers });
  assert.ok(response.ok, `${url} answered ${response.status}.`);
  return response.text();
}

async function readPages(origin: string, gameId: string): Promise<void> {
  const page = await read(`${origin}/game/${gameId}`);
  const assets = page.match(/\/_next\/static\/[\w./~-]+\.(js|css|woff2)/g) ?? [];
  assert.ok(assets.length > 0, "The game's page names no scripts.");
  const others = ["/", "/api/auth/session", "/examples/bot.mjs", `/game/${gameId}/picture.png`];
  for (const path of new Set([...assets, ...others])) await read(origin + path);

  const worker = await read(`${origin}/service-worker.js`);
  // A script that is missing would be answered too, by one that reloads the page.
  for (const path of assets) assert.ok(worker.includes(`"${path}"`), `${path} is not installed.`);
  for (const code of Object.keys(LANGUAGES))
    assert.match(await read(origin, { "Accept-Language": code }), RegExp(`<html lang="${code}"`));
}
