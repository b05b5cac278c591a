import type { Socket } from "socket.io-client";
import { newGuest, type Visitor } from "./visitor";

/** An example of each answer and message that the OpenAPI document does not describe. */
export type Samples = Record<string, unknown>;

export async function takeSamples(origin: string): Promise<Samples> {
  const [host, friend] = [await newGuest(origin), await newGuest(origin)];
  // Guests can be challenged only by those whom they have played.
  const met = await host.post<{ id: string; inviteCode: string }>("/games", { opponent: "invite" });
  await friend.post(`/invites/${met.inviteCode}/accept`);
  await host.post(`/games/${met.id}/resign`);
  const samples: Samples = {};
  const socket = host.connect();
  socket.onAny((name, message) => {
    samples[`hears ${name} ${message.type ?? ""}`.trim()] ??= message;
  });
  try {
    const probe = new Probe(socket, samples);
    await sampleLobby(probe, host, friend);
    await sampleGame(probe, host, friend);
    await sampleMatch(probe, host);
  } finally {
    socket.close();
  }
  return samples;
}

class Probe {
  constructor(
    private readonly socket: Socket,
    readonly samples: Samples,
  ) {}

  async ask(name: string, message: Record<string, unknown> = {}, note = ""): Promise<void> {
    const label = `asks ${name} ${message.type ?? ""} ${note}`.trim();
    this.samples[label] = await this.socket.emitWithAck(name, message);
  }

  /** Does something, and waits for the message that it should cause. */
  async hear(name: string, cause: () => Promise<unknown>): Promise<void> {
    const heard = new Promise((resolve) => this.socket.once(name, resolve));
    await cause();
    await heard;
  }

  /** The lobby is also told when only its count of players has changed. */
  async hearOfWaiting(rules: string): Promise<void> {
    this.samples["hears lobby"] = await new Promise((resolve) =>
      this.socket.on("lobby", (lobby) => rules in lobby.waiting && resolve(lobby)),
    );
  }
}

async function sampleLobby(probe: Probe, host: Visitor, friend: Visitor): Promise<void> {
  await probe.ask("watch_lobby");
  await Promise.all([
    probe.hearOfWaiting("salvo"),
    probe.hear("queue", () => probe.ask("queue", { rules: "salvo", busy: true })),
  ]);
  await probe.ask("unqueue");
  await probe.ask("unwatch_lobby");
  await probe.ask("watch_challenges");
  const { user } = await host.get<{ user: { handle: string } }>("/me");
  let code = "";
  await probe.hear("notice", async () => {
    const opponent = { user: user.handle };
    code = (await friend.post<{ inviteCode: string }>("/games", { opponent })).inviteCode;
  });
  await probe.hear("notice", () => host.post(`/invites/${code}/decline`));
}

async function sampleGame(probe: Probe, host: Visitor, friend: Visitor): Promise<void> {
  const request = { opponent: "invite", first: "me", turnSeconds: 600 };
  const made = await host.post<{ id: string; inviteCode: string }>("/games", request);
  const gameId = made.id;
  const command = (type: string, fields = {}, note = ""): Promise<void> =>
    probe.ask("command", { gameId, commandId: type + note, type, ...fields }, note);
  await probe.ask("watch", { gameId, preview: true }, "preview");
  await probe.ask("watch", { gameId, after: 0 });
  await friend.post(`/invites/${made.inviteCode}/accept`);
  await command("place", { random: true });
  await command("withdraw");
  await command("place", { random: true }, "again");
  await friend.post(`/games/${gameId}/fleet`, { random: true });
  await command("fire", { cells: ["b 7"], version: 6 });
  await command("claim", {}, "refused");
  await probe.ask("my_games");
  await probe.hear("chat", () => friend.post(`/games/${gameId}/chat`, { text: "Hello" }));
  await probe.hear("view", () => friend.post("/me/name", { name: "Renamed" }));
  await command("resign", { abortOnly: false });
  await command("rematch");
  await command("decline_rematch");
  await friend.post(`/games/${gameId}/rematch`);
  await command("rematch", {}, "accepting");
  await probe.ask("unwatch", { gameId });
}

async function sampleMatch(probe: Probe, client: Visitor): Promise<void> {
  const { samples } = probe;
  const match = await client.json<{ gameID: number; watch: string }>(
    "/new_game?level=Cadet&name=A",
  );
  const { gameID } = match;
  samples["/new_game"] = match;
  await probe.ask("watch_match", { watchId: match.watch.split("/").at(-1) });
  await probe.hear("match", async () => {
    samples["/take_turn"] = await client.json("/take_turn", {
      gameID,
      turn: { turnID: 1, move: "A1" },
    });
  });
  // A cell that is fired at again always misses, so the reply has one shape.
  const turn = { game_id: gameID, response: { hit: false, sunk: "" }, guess: { guess: "A1" } };
  samples["/turn"] = await client.json("/turn", turn);
  samples["/api/health"] = await client.json("/api/health");
}
