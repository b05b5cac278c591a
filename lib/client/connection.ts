import { io, type Socket } from "socket.io-client";
import { type Failure, isFailure, WANT_PARAMS } from "@/lib/protocol/errors";
import type { ClientMessages, ServerMessages } from "@/lib/protocol/socket";
import { UNREACHABLE } from "./api";
import type { Setback } from "./game-session";
import { ANSWER_TIMEOUT_MS } from "./outage";

export type Connection = Socket<ServerMessages, ClientMessages>;

const RETRY_MS = 500;
const PATIENCE_MS = 20_000;

let shared: Connection | undefined;
const awaitingOpen: ((socket: Connection) => unknown)[] = [];

/** The tab's one socket. It keeps trying to be connected for as long as the tab is open. */
export function connection(): Connection {
  shared ??= open();
  return shared;
}

/** For what lasts as long as the tab, and is no reason to open a socket. */
export function onceOpened(listener: (socket: Connection) => unknown): void {
  if (shared) listener(shared);
  else awaitingOpen.push(listener);
}

function open(): Connection {
  const socket: Connection = io({
    transports: ["websocket"],
    query: { ...WANT_PARAMS },
    reconnectionDelay: RETRY_MS,
    reconnectionDelayMax: 3_000,
  });
  // socket.io gives up when the server itself turned it away.
  const persist = (cause: string | Error): void => {
    if (isBan(cause)) return;
    setTimeout(() => socket.active || socket.connect(), RETRY_MS);
  };
  socket.on("disconnect", persist).on("connect_error", persist);
  // A phone that wakes should not sit out the rest of a back-off.
  const hurry = (): void => {
    if (!socket.connected && !document.hidden) reconnect();
  };
  window.addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  for (const listener of awaitingOpen.splice(0)) listener(socket);
  return socket;
}

function isBan(cause: string | Error): boolean {
  return Object(cause).data?.code === "banned";
}

/** A socket is signed in as it connects, so a new identity needs a new connection. */
export function reconnect(): void {
  shared?.disconnect().connect();
}

/** Runs now if connected, and again on every reconnection. Gives the function that stops it. */
export function onEachConnect(listener: () => void): () => void {
  const socket = connection();
  socket.on("connect", listener);
  if (socket.connected) listener();
  return () => socket.off("connect", listener);
}

/**
 * Sends a message until the server settles it, so it must be safe to repeat. Nothing is emitted
 * while offline, because socket.io would buffer it and deliver it long after we gave up.
 */
export async function ask<T extends object>(
  send: (socket: Connection) => Promise<T | Failure>,
  onSetback: (cause: Setback) => void = () => {},
): Promise<T | Failure> {
  const socket = connection();
  const giveUpAt = performance.now() + PATIENCE_MS;
  let answer: T | Failure = UNREACHABLE;
  while (performance.now() < giveUpAt) {
    if (socket.connected) {
      const timed = socket.timeout(ANSWER_TIMEOUT_MS) as unknown as Connection;
      answer = await send(timed).catch(() => UNREACHABLE);
      if (!isFailure(answer) || answer.error.code !== "unavailable") break;
      onSetback(answer === UNREACHABLE ? "no_answer" : "not_stored");
    }
    await connectOrPause(socket);
  }
  return answer;
}

function connectOrPause(socket: Connection): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      socket.off("connect", done);
      resolve();
    };
    socket.on("connect", done);
    setTimeout(done, RETRY_MS);
  });
}

/** Calls back when this tab's player is signed out or banned. Gives the function that stops it. */
export function onSignInEnded(listener: () => void): () => void {
  const socket = connection();
  let wasCutOff = false;

  function hearCut(cause: string | Error): void {
    wasCutOff = true;
    if (cause === "io server disconnect" || isBan(cause)) listener();
  }

  // A sign-in that ended meanwhile is let in as nobody, which only a player's question shows.
  async function checkOnReturn(): Promise<void> {
    if (!wasCutOff) return;
    const answer = await ask((timed) => timed.emitWithAck("my_games", {}));
    if (isFailure(answer) && answer.error.code === "sign_in_required") listener();
  }

  socket.on("disconnect", hearCut).on("connect_error", hearCut).on("connect", checkOnReturn);
  return () =>
    socket.off("disconnect", hearCut).off("connect_error", hearCut).off("connect", checkOnReturn);
}
