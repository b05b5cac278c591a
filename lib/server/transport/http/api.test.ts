import { describe, expect, test } from "vitest";
import { PRESETS } from "@/lib/rules";
import { hostWins, seatTwo, shipsOf, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

describe("a game over HTTP", () => {
  test("goes from invite to victory", async () => {
    const [host, friend] = [await site.guest({ name: "Ada" }), await site.guest()];
    const made = await host.post("/games", { opponent: "invite", first: "me" });
    expect(made).toMatchObject({ version: 1, phase: "waiting", seat: 0, rules: PRESETS.classic });
    expect(made.players).toMatchObject([{ name: "Ada", ready: false, shots: [] }, null]);
    expect(made.inviteCode).not.toContain(made.id);

    await host.place(made.id);
    const joined = await friend.post(`/invites/${made.inviteCode}/accept`);
    expect(joined).toMatchObject({ phase: "placing", seat: 1, inviteCode: null });
    expect(joined.players[0]).toMatchObject({ ready: true, fleet: null });
    expect(joined.players[1].name).toMatch(/^Guest \d{4}$/);
    expect((await friend.place(made.id)).turn).toEqual({ seat: 0, shots: 1, deadline: null });

    const final = await hostWins({ id: made.id, host, friend });
    expect(final.outcome).toEqual({ winner: 0, reason: "sunk" });
    expect(final.players[0].shots.at(-1)).toEqual({
      cell: "H2",
      result: "sunk",
      ship: "Destroyer",
    });
    expect(final.players[1].fleet[0]).toEqual({
      name: "Carrier",
      length: 5,
      cells: ["A1", "A2", "A3", "A4", "A5"],
      at: "A1",
      direction: "right",
    });
  });

  test("lists the events after a version", async () => {
    const { id, host } = await startBattle(site);
    await host.fire(id, "b-07");
    const { events } = await site.client().get(`/games/${id}/events`);
    expect(events.map((event) => `${event.version} ${event.type}`)).toEqual([
      "1 created",
      "2 joined",
      "3 placed",
      "4 placed",
      "5 fired",
    ]);
    expect((await host.get(`/games/${id}/events?after=4`)).events).toMatchObject([
      { version: 5, seat: 0, shots: [{ cell: "B7", result: "miss" }] },
    ]);
  });

  test("takes rules as a preset with overrides", async () => {
    const guest = await site.guest();
    const rules = { preset: "salvo", rows: 8 };
    const view = await guest.post("/games", { opponent: "invite", rules });
    expect(view.rules).toEqual({ ...PRESETS.salvo, rows: 8 });
  });

  test("is lost by resigning in battle, and aborted by resigning before it", async () => {
    const fought = await startBattle(site);
    const resigned = await fought.host.post(`/games/${fought.id}/resign`);
    expect(resigned.outcome).toEqual({ winner: 1, reason: "resigned" });

    const early = await seatTwo(site);
    await early.friend.place(early.id);
    const aborted = await early.host.post(`/games/${early.id}/resign`);
    expect(aborted.outcome).toEqual({
      winner: null,
      reason: "aborted",
      abort: { cause: "resigned", seats: [0] },
    });
    expect(aborted.players[1].fleet).toBeNull();
  });

  test("shows the opponent and spectators the same wherever the unhit ships lie", async () => {
    const players = [await site.guest(), await site.guest()];
    async function seenWith(fleet) {
      const { id, host, friend } = await seatTwo(site, {}, players);
      await friend.place(id, fleet);
      await host.place(id);
      await host.fire(id, "A1");
      const reads = [host, site.client()].flatMap((viewer) => [
        viewer.view(id),
        viewer.get(`/games/${id}/events`),
      ]);
      return JSON.stringify(await Promise.all(reads)).replaceAll(id, "ID");
    }
    expect(await seenWith("A1-E1 B3-B6 D4-D6 F7-F9 J1-J2")).toBe(await seenWith(undefined));
  });
});

describe("an invite", () => {
  test("seats exactly one of those who accept at once", async () => {
    const host = await site.guest();
    const { id, inviteCode } = await host.post("/games", { opponent: "invite" });
    const rivals = await Promise.all(Array.from({ length: 8 }, () => site.guest()));
    const accept = (rival) => rival.request("POST", `/invites/${inviteCode}/accept`);
    const answers = await Promise.all(rivals.map(accept));
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, ...Array(7).fill(409)]);

    const seated = rivals[answers.findIndex((answer) => answer.status === 200)];
    expect((await accept(seated)).body).toMatchObject({ id, seat: 1, version: 2 });
    expect((await host.view(id)).players[1].name).toBe(seated.user.name);
  });

  test("is not for its maker, and closes when cancelled", async () => {
    const [host, friend] = [await site.guest(), await site.guest()];
    const { id, inviteCode } = await host.post("/games", { opponent: "invite" });
    const path = `/invites/${inviteCode}/accept`;
    expect(await host.refusal("POST", path)).toBe("409 own_invite");
    expect(await friend.refusal("POST", `/invites/${id}/accept`)).toBe("404 unknown_invite");
    await host.post(`/games/${id}/resign`);
    expect(await friend.refusal("POST", path)).toBe("409 invite_closed");
  });
});

describe("bad input", () => {
  test("gets a specific code and changes nothing", async () => {
    const { id, host, friend } = await startBattle(site);
    await host.fire(id, "A1");
    await friend.fire(id, "A1");
    const stranger = await site.guest();
    const before = await host.view(id);
    const shots = `/games/${id}/shots`;
    const cases = [
      [friend, shots, { cells: ["A2"] }, "409 not_your_turn"],
      [host, shots, { cells: ["A1"] }, "422 cell_already_tried"],
      [host, shots, { cells: ["K1"] }, "422 cell_off_board"],
      [host, shots, { cells: ["A2", "A3"] }, "422 wrong_shot_count"],
      [host, shots, { cells: ["A2"], version: 3 }, "409 stale_version"],
      [host, shots, { cells: ["banana"] }, "400 invalid_request"],
      [host, shots, "[]", "400 invalid_request"],
      [host, shots, '{"cells": [', "400 malformed_json"],
      [host, shots, { cells: ["A2"], padding: "x".repeat(20_000) }, "413 too_large"],
      [host, `/games/${id}/fleet`, { random: true }, "409 battle_started"],
      [host, `/games/${id}/resign`, { abortOnly: true }, "409 battle_started"],
      [stranger, shots, { cells: ["A2"] }, "403 not_your_game"],
      [stranger, `/games/${id}/resign`, {}, "403 not_your_game"],
      [site.client(), shots, { cells: ["A2"] }, "401 sign_in_required"],
      [site.client("forged"), shots, { cells: ["A2"] }, "401 bad_credentials"],
      [host, "/games/nowhere/shots", { cells: ["A2"] }, "404 unknown_game"],
      [host, "/games/%00/shots", { cells: ["A2"] }, "404 unknown_game"],
      [host, `/games/${id}/mines`, {}, "404 unknown_route"],
      [host, `/games/${id}`, {}, "405 method_not_allowed"],
    ];
    for (const [client, path, body, expected] of cases) {
      expect(await client.refusal("POST", path, body), JSON.stringify(body)).toBe(expected);
    }
    expect(await host.view(id)).toEqual(before);
    expect(await site.prisma.event.count({ where: { gameId: id } })).toBe(before.version);
  });

  test("in a fleet leaves the fleet that was there", async () => {
    const { id, host } = await seatTwo(site);
    const before = await host.place(id);
    const refusal = (body) => host.refusal("POST", `/games/${id}/fleet`, body);
    const ships = (text) => ({ ships: shipsOf(text) });
    expect(await refusal(ships("A1-A5 A1-D1 J8-J10 E7-E5 H1-H2"))).toBe("422 ships_overlap");
    expect(await refusal(ships("A7-A11 C3-F3 J8-J10 E7-E5 H1-H2"))).toBe("422 ship_off_board");
    expect(await refusal(ships("A1-A5"))).toBe("422 wrong_ship_count");
    expect(await refusal({})).toBe("400 invalid_request");
    expect(await host.view(id)).toEqual(before);
  });

  const invite = (rules) => ({ opponent: "invite", rules });
  test.each([
    [{}, '"opponent" is missing, and must be "invite", {"computer"'],
    [{ opponent: { computer: "ace" } }, '"opponent.computer" must be one of random, cadet'],
    [
      { opponent: "invite", turnSeconds: 2 },
      '"turnSeconds" must be a whole number from 5 to 600, or 1 to 14 whole days',
    ],
    [invite("chess"), '"rules" must be an object of rules or one of classic, skirmish'],
    [invite({ rows: 4 }), '"rules.rows" must be a whole number from 5 to 16.'],
    [invite({ colums: 8 }), '"rules" has no field named colums.'],
    [invite({ shots: "many" }), '"rules.shots" must be a whole number from 1 to 10, or "afloat".'],
    [invite({ fleet: [{ name: "a\0b", length: 2 }] }), '"rules.fleet[0].name" must hold only'],
    [invite({ fleet: [{ name: "Ark", length: 11 }] }), "The Ark is 11 cells long"],
    [invite({ rows: 5, columns: 5, spacing: "apart" }), "The fleet is too crowded"],
  ])("%j is told: %s", async (body, sentence) => {
    const guest = await site.guest();
    expect((await guest.request("POST", "/games", body)).body.error.message).toContain(sentence);
    expect((await guest.get("/me/games")).games).toEqual([]);
  });
});
