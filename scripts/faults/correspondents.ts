import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import type { PlayerNotice } from "@/lib/protocol/notice";
import type { View } from "@/lib/protocol/view";
import { allPoints, DAY_SECONDS, formatCell, PRESETS } from "@/lib/rules";
import type { Player } from "./player";
import type { Tables } from "./tables";

/** Long enough for a push to go out. */
const AWAY_MS = 400;
const CELLS = allPoints(PRESETS.skirmish).map(formatCell);
/** The friend's joining, placing, and the end for each. */
const OCCASIONS_BESIDE_TURNS = 4;

/** Two players of games over days, who never watch: notices and pushes tell them of their turns. */
export class Correspondents {
  #pushes = 0;
  #occasions = 0;
  #turns = 0;
  #running: Promise<void> = Promise.resolve();
  readonly #pushService = createServer((request, response) => {
    this.#pushes++;
    request.resume();
    response.writeHead(201).end();
  });

  async startPushService(): Promise<string> {
    await once(this.#pushService.listen(0, "127.0.0.1"), "listening");
    return this.#pushOrigin();
  }

  async open(tables: Tables): Promise<void> {
    const pair = [await tables.newPlayer(), await tables.newPlayer()] as const;
    for (const [seat, player] of pair.entries()) {
      const keys = {
        p256dh: createECDH("prime256v1").generateKeys("base64url"),
        auth: randomBytes(16).toString("base64url"),
      };
      await player.request("POST", "/me/push", { endpoint: `${this.#pushOrigin()}/${seat}`, keys });
    }
    this.#running = (async (): Promise<void> => {
      do await this.#play(pair, tables);
      while (!tables.isLastRound);
    })();
  }

  finish(): Promise<void> {
    return this.#running;
  }

  /** A kill may lose a push, whose notice stays. */
  async audit(): Promise<string> {
    assert.ok(this.#pushes > 0, "Nothing was pushed.");
    assert.ok(this.#pushes <= this.#occasions + this.#turns, "Something was pushed twice.");
    return `${this.#turns} turns told by notice (${this.#pushes} pushes)`;
  }

  #pushOrigin(): string {
    return `http://127.0.0.1:${(this.#pushService.address() as AddressInfo).port}`;
  }

  async #play(pair: readonly [Player, Player], tables: Tables): Promise<void> {
    const [host, friend] = pair;
    const terms = { opponent: "invite", rules: "skirmish", turnSeconds: DAY_SECONDS, first: "me" };
    const { id, inviteCode } = await host.request<View>("POST", "/games", terms);
    const noticeOf = async (player: Player): Promise<string | undefined> =>
      (await player.request<{ notices: PlayerNotice[] }>("GET", "/me/notices")).notices.find(
        ({ gameId }) => gameId === id,
      )?.type;
    this.#occasions += OCCASIONS_BESIDE_TURNS;
    await friend.request("POST", `/invites/${inviteCode}/accept`, {});
    for (const player of pair) await player.request("POST", `/games/${id}/fleet`, { random: true });

    for (let turn = 0; (await host.request<View>("GET", `/games/${id}`)).turn; turn++) {
      const [shooter, other] = turn % 2 === 0 ? [host, friend] : [friend, host];
      assert.deepEqual([await noticeOf(shooter), await noticeOf(other)], ["your_turn", undefined]);
      this.#turns++;
      if (!tables.isLastRound) await pause(AWAY_MS);
      await shooter.request("POST", `/games/${id}/shots`, { cells: [CELLS[Math.floor(turn / 2)]] });
    }
    for (const player of pair) assert.equal(await noticeOf(player), "game_over");
    for (const player of pair) await player.request("DELETE", `/me/notices/${id}`);
  }
}
