import assert from "node:assert/strict";
import { io, type Socket } from "socket.io-client";
import type { PlayerCommandInput } from "@/lib/protocol/commands";
import type { Receipt, Snapshot } from "@/lib/protocol/socket";
import { advanceView, type View, type ViewerEvent } from "@/lib/protocol/view";
import type { Cell, Seat, Turn } from "@/lib/rules";
import {
  formatCell,
  isSunkAt,
  isTable,
  observationsIn,
  pick,
  type Random,
  rivalsOf,
  shotsAt,
  shuffled,
  untriedPoints,
} from "@/lib/rules";
import { Guest, RETRY_MS, untilSettled } from "./guest";

const ANSWER_TIMEOUT_MS = 20_000;
const SHARE_SENT_TWICE = 0.1;

export interface AcknowledgedShot extends Receipt {
  readonly cells: readonly string[];
}

/** What a player was told about one game, to be held against the log afterwards. */
export interface Testimony {
  view: View;
  readonly heard: ViewerEvent[];
  readonly acknowledged: AcknowledgedShot[];
}

/** A guest who plays by socket, and remembers what they were told. */
export class Player extends Guest {
  readonly testimonies: Testimony[] = [];
  sentTwice = 0;
  readonly #socket: Socket;
  #onNews = (): void => {};

  constructor(
    { origin, token }: Guest,
    private readonly random: Random,
  ) {
    super(origin, token);
    this.#socket = io(origin, {
      transports: ["websocket"],
      auth: { token },
      forceNew: true,
      reconnection: false,
    });
    const reconnect = (): void => void setTimeout(() => this.#socket.connect(), RETRY_MS);
    this.#socket.on("disconnect", reconnect).on("connect_error", reconnect);
    this.#socket.on("connect", () => this.#catchUp());
    this.#socket.on("event", ({ gameId, ...event }) => this.#hear(gameId, event));
  }

  cutSocket(): void {
    this.#socket.io.engine?.close();
  }

  /** Plays a game to its end, firing at random. */
  async play(view: View, onShot: () => void): Promise<void> {
    const testimony: Testimony = { view, heard: [], acknowledged: [] };
    this.testimonies.push(testimony);
    await this.#catchUp();
    // A table's fleets are placed once its seats are full.
    while (isTable(view) && testimony.view.phase === "waiting") await this.#news();
    await this.#command(view.id, { type: "place", random: true });

    let firedAt = 0;
    while (testimony.view.phase !== "over") {
      const { turn, version } = testimony.view;
      if (turn?.seat !== view.seat || version === firedAt) {
        await this.#news();
        continue;
      }
      firedAt = version;
      const { target, cells } = this.#aim(testimony.view, turn);
      const receipt = await this.#command(view.id, { type: "fire", target, cells, version });
      testimony.acknowledged.push({ ...receipt, cells });
      onShot();
    }
    await this.#ask("unwatch", { gameId: view.id });
  }

  #news(): Promise<void> {
    return new Promise((resolve) => {
      this.#onNews = resolve;
    });
  }

  #aim(view: View, { seat, shots }: Turn): { target: Seat; cells: Cell[] } {
    const target = pick(
      this.random,
      rivalsOf(view, seat).filter((rival) => !isSunkAt(view, rival)),
    );
    const untried = untriedPoints(view.rules, observationsIn(view.rules, shotsAt(view, target)));
    return { target, cells: shuffled(this.random, untried).slice(0, shots).map(formatCell) };
  }

  async #command(gameId: string, command: PlayerCommandInput): Promise<Receipt> {
    const message = { ...command, gameId, commandId: this.nextCommandId() };
    const first = this.#ask<Receipt>("command", message);
    if (this.random() < SHARE_SENT_TWICE) {
      this.sentTwice++;
      assert.deepEqual(await this.#ask("command", message), await first);
    }
    return first;
  }

  #ask<T extends object>(name: string, message: object): Promise<T> {
    return untilSettled(() => {
      if (!this.#socket.connected) throw new Error("Not connected.");
      return this.#socket.timeout(ANSWER_TIMEOUT_MS).emitWithAck(name, message);
    });
  }

  /** The view is never replaced by a snapshot's, so a missing or wrong event would show in it. */
  async #catchUp(): Promise<void> {
    const view = this.testimonies.at(-1)?.view;
    if (!view || view.phase === "over") return;
    const { events } = await this.#ask<Snapshot>("watch", { gameId: view.id, after: view.version });
    for (const event of events) this.#hear(view.id, event);
  }

  #hear(gameId: string, event: ViewerEvent): void {
    const testimony = this.testimonies.at(-1);
    if (testimony?.view.id !== gameId) return;
    testimony.heard.push(event);
    if (event.version > testimony.view.version + 1) void this.#catchUp();
    if (event.version !== testimony.view.version + 1) return;
    testimony.view = advanceView(testimony.view, event);
    this.#onNews();
  }
}
