import { expect, test } from "vitest";
import { PRESETS } from "@/lib/rules";
import { cellsOf, FLEET, shipsOf, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

const layout = (name, more = {}) => ({ name, rules: "classic", ships: shipsOf(), ...more });

test("a layout is kept for its owner alone, replaced by name, exported and deleted", async () => {
  const [owner, other] = [await site.guest(), await site.guest()];
  await owner.post("/me/layouts", layout("Ambush", { rules: "salvo" }));
  const saved = await owner.post("/me/layouts", layout("ambush"));
  expect((await owner.get("/me/layouts")).layouts).toEqual([saved]);
  expect(saved.ships.flatMap((ship) => ship.cells)).toEqual(cellsOf());
  expect((await owner.get("/me/export")).savedLayouts).toEqual([saved]);
  expect((await other.get("/me/layouts")).layouts).toEqual([]);
  expect(await other.refusal("DELETE", `/me/layouts/${saved.id}`)).toBe("404 unknown_layout");
  expect(await owner.refusal("DELETE", `/me/rules/${saved.id}`)).toBe("404 unknown_rules");
  await owner.ok("DELETE", `/me/layouts/${saved.id}`);
  expect((await owner.get("/me/layouts")).layouts).toEqual([]);
});

test("a layout must fit its rules, and a player has twenty however many are sent at once", async () => {
  const owner = await site.guest();
  expect(await owner.refusal("POST", "/me/layouts", layout("Aground", { rules: "islands" }))).toBe(
    "422 ship_on_land",
  );
  const answers = await Promise.all(
    Array.from({ length: 22 }, (_, number) =>
      owner.refusal("POST", "/me/layouts", layout(`Plan ${number}`)),
    ),
  );
  expect(answers.filter((answer) => answer === "409 limit_reached")).toHaveLength(2);
  const rules = await owner.post("/me/rules", {
    name: "Gran’s",
    rules: { preset: "islands", shots: 3 },
  });
  expect((await owner.get("/me/rules")).rules).toEqual([
    { id: rules.id, name: "Gran’s", rules: { ...PRESETS.islands, shots: 3 } },
  ]);
});

test("the last fleet is that of a finished game", async () => {
  const { id, host } = await startBattle(site);
  expect((await host.get("/me/layouts")).recent).toEqual([]);
  await host.post(`/games/${id}/resign`);
  expect((await host.get("/me/layouts")).recent).toEqual([FLEET]);
});
