import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { io } from "socket.io-client";
import { formatCell, parseFleet, pointsOf } from "@/lib/rules";
import { expectAsDescribed } from "./routes";

export const FLEET = "A1-A5 C3-F3 J8-J10 E7-E5 H1-H2";

export const shipsOf = (text = FLEET) =>
  parseFleet(text).map(({ points, direction }) => ({ at: formatCell(points[0]), direction }));

export const cellsOf = (text = FLEET) => parseFleet(text).flatMap(pointsOf).map(formatCell);

/** Cells where FLEET has no ship. */
export const WATER = ["B", "G"].flatMap((row) =>
  Array.from({ length: 10 }, (_, column) => `${row}${column + 1}`),
);

/** A program that talks to a site over real HTTP and sockets. With no token it is a spectator. */
export class Client {
  sockets = [];
  headers = {};

  constructor(site, token = undefined, user = undefined) {
    Object.assign(this, { site, token, user });
  }

  /** The same player, reaching another server. */
  at(site) {
    return site.client(this.token, this.user);
  }

  async request(method, path, body = undefined, headers = {}) {
    const response = await fetch(`${this.site.origin}/api/v1${path}`, {
      method,
      headers: {
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
        ...this.headers,
        ...headers,
      },
      body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
    });
    const answer = {
      status: response.status,
      headers: response.headers,
      body: await response.json(),
    };
    expectAsDescribed(this.site, method, response, answer.body);
    return answer;
  }

  /** The body of a request that must succeed. */
  async ok(method, path, body = undefined) {
    const answer = await this.request(method, path, body);
    if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** The status and code of a request that is meant to fail, such as "409 not_your_turn". */
  async refusal(method, path, body = undefined, headers = {}) {
    const answer = await this.request(method, path, body, headers);
    return `${answer.status} ${answer.body.error?.code}`;
  }

  get = (path) => this.ok("GET", path);
  post = (path, body = undefined) => this.ok("POST", path, body);
  view = (id) => this.get(`/games/${id}`);
  place = (id, fleet = FLEET) => this.post(`/games/${id}/fleet`, { ships: shipsOf(fleet) });
  fire = (id, ...cells) => this.post(`/games/${id}/shots`, { cells });

  /** A connected socket. All that it receives is kept in `heard`, by message name. */
  async connect(options = {}) {
    const socket = io(this.site.origin, {
      transports: ["websocket"],
      auth: { token: this.token },
      extraHeaders: this.headers,
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.sockets.push(socket);
    const heard = new Map();
    socket.heard = (name) => heard.get(name) ?? [];
    socket.onAny((name, message) => heard.set(name, [...socket.heard(name), message]));
    await new Promise((resolve, reject) =>
      socket.on("connect", resolve).on("connect_error", reject),
    );
    return socket;
  }

  /** An open NDJSON stream. Its `lines` and their `text` grow as they arrive. */
  async stream(path) {
    const leaving = new AbortController();
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : {};
    const response = await fetch(`${this.site.origin}/api/v1${path}`, {
      headers,
      signal: leaving.signal,
    });
    const stream = { lines: [], text: "", close: () => leaving.abort() };
    const reader = createInterface(Readable.fromWeb(response.body));
    reader.on("line", (line) => {
      if (!line) return;
      stream.text += `${line}\n`;
      stream.lines.push(JSON.parse(line));
      expectAsDescribed(this.site, "GET", response, stream.lines.at(-1));
    });
    stream.ended = new Promise((resolve) => reader.on("close", resolve).on("error", resolve));
    this.sockets.push(stream);
    return stream;
  }

  async watch(gameId) {
    const socket = await this.connect();
    socket.snapshot = await socket.emitWithAck("watch", { gameId });
    return socket;
  }
}

/** Two guests, both seated, with no fleets yet. The host fires first. */
export async function seatTwo(site, options = {}, players = undefined) {
  const [host, friend] = players ?? [await site.guest(), await site.guest()];
  const { id, inviteCode } = await host.post("/games", {
    opponent: "invite",
    first: "me",
    ...options,
  });
  await friend.post(`/invites/${inviteCode}/accept`);
  return { id, inviteCode, host, friend };
}

export async function startBattle(site, options = {}, players = undefined) {
  const game = await seatTwo(site, options, players);
  await game.host.place(game.id);
  await game.friend.place(game.id);
  return game;
}

/** A battle in which each side has had enough turns for a rating to move. */
export async function startRatedBattle(site, players) {
  const game = await startBattle(site, { rated: true }, players);
  await exchangeMisses(game, 3);
  return game;
}

/** `host` must be the one to fire. */
export async function exchangeMisses({ id, host, friend }, turns) {
  for (const cell of WATER.slice(0, turns)) {
    await host.fire(id, cell);
    await friend.fire(id, cell);
  }
}

/** The host sinks every ship while the friend misses. Gives the host's last view. */
export async function hostWins({ id, host, friend }) {
  for (const [turn, cell] of cellsOf().entries()) {
    const view = await host.fire(id, cell);
    if (view.phase === "over") return view;
    await friend.fire(id, WATER[turn]);
  }
}

/** A table that its host has opened and the others have joined in order. The host fires first. */
export async function seatTable(players, terms = {}) {
  const [host, ...others] = players;
  const request = { opponent: "invite", first: "me", seats: players.length, ...terms };
  const { id, inviteCode } = await host.post("/games", request);
  for (const other of others) await other.post(`/invites/${inviteCode}/accept`);
  return { id, inviteCode, path: `/games/${id}` };
}
