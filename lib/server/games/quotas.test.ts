import { expect, test, vi } from "vitest";
import { NEW_PICTURES } from "@/lib/server/features/pictures/pictures";
import { ACCOUNT_CHANGES } from "@/lib/server/transport/callers";
import { seatTwo, startBattle } from "../testing/client";
import { sharedSite } from "../testing/test-site";

const site = sharedSite();

const CROWDED = {
  rows: 14,
  columns: 14,
  spacing: "apart",
  fleet: [12, 11, 13, 10, 7, 8, 12, 11, 9, 12, 11, 9].map((length) => ({ name: "Barge", length })),
};

test("a fleet can be placed fifty times, and then stays", async () => {
  const { id, host } = await seatTwo(site);
  for (let placed = 0; placed < 50; placed++) await host.place(id);
  for (const [method, body] of [["POST", { random: true }], ["DELETE"]]) {
    expect(await host.refusal(method, `/games/${id}/fleet`, body)).toBe("409 limit_reached");
  }
  expect((await host.view(id)).players[0].ready).toBe(true);
});

test("a player has 500 unfinished games at most, however they would begin another", async () => {
  const [hoarder, other] = [await site.guest(), await site.guest()];
  const invite = () => hoarder.request("POST", "/games", { opponent: "invite" });
  const made = [await invite()];
  // Copies of the first take a hundredth of the time.
  const game = await site.prisma.game.findUnique({ where: { id: made[0].body.id } });
  const ids = Array.from({ length: 494 }, (_, index) => `copy${index}`);
  await site.prisma.game.createMany({
    data: ids.map((id) => ({ ...game, id, inviteCode: null, creationKey: null })),
  });
  await site.prisma.seat.createMany({
    data: ids.map((gameId) => ({ gameId, seat: 0, userId: hoarder.user.id })),
  });
  made.push(...(await Promise.all(Array.from({ length: 10 }, invite))));
  expect(made.filter(({ status }) => status === 200)).toHaveLength(6);

  const { inviteCode } = await other.post("/games", { opponent: "invite" });
  for (const path of [`/invites/${inviteCode}/accept`, "/queue"]) {
    expect(await hoarder.refusal("POST", path)).toBe("409 limit_reached");
  }
  await hoarder.post(`/games/${made[0].body.id}/resign`);
  expect((await hoarder.post(`/invites/${inviteCode}/accept`)).seat).toBe(1);
});

test("a shot does not wait behind another player's crowded boards", async () => {
  const { id, host } = await startBattle(site);
  const pest = await site.guest();
  const order = [];
  const requests = Array.from({ length: 12 }, () =>
    pest
      .request("POST", "/games", { opponent: "invite", rules: CROWDED })
      .then(() => order.push("board")),
  );
  await Promise.race(requests);
  await host.fire(id, "A1");
  order.push("shot");
  await Promise.all(requests);
  expect(order.at(-1)).toBe("board");
});

test("no fleet is drawn for a command that will be refused", async () => {
  const { id, host } = await startBattle(site);
  const plans = vi.spyOn(site.services.fleets, "run");
  expect(await host.refusal("POST", `/games/${id}/fleet`, { random: true })).toBe(
    "409 battle_started",
  );
  expect(plans).not.toHaveBeenCalled();
  plans.mockRestore();
});

test("every change to an account counts against one limit", async () => {
  const owner = await site.account("busy");
  for (let changed = 0; changed < ACCOUNT_CHANGES.most; changed++) await owner.get("/me/export");
  const body = { password: "correct horse", newPassword: "another horse" };
  expect(await owner.refusal("POST", "/me/password", body)).toBe("429 too_often");
});

test("a picture is drawn once, and only new ones count against an address", async () => {
  const square = (side) => `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="1"/>`;
  const status = async (side) =>
    (await site.services.pictures.respond(square(side), "here")).status;
  for (let side = 1; side <= NEW_PICTURES.most; side++) expect(await status(side)).toBe(200);
  expect([await status(500), await status(1)]).toEqual([429, 200]);
});
