import { expect, test } from "vitest";
import { exchangeMisses } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("someone who keeps leaving Quick play early waits, longer each time, and their opponents do not", async () => {
  const [leaver, other] = [await site.guest(), await site.guest()];
  async function leaveAfter(turns) {
    await leaver.post("/queue");
    const { gameId: id } = await other.post("/queue");
    if (turns !== null) {
      await leaver.place(id);
      const { turn, seat } = await other.place(id);
      const [host, friend] = turn.seat === seat ? [other, leaver] : [leaver, other];
      await exchangeMisses({ id, host, friend }, turns);
    }
    await leaver.post(`/games/${id}/resign`);
  }
  const wait = async () => (await leaver.request("POST", "/queue")).body.error;

  for (const turns of [3, 3, 3, null, 2, 0]) await leaveAfter(turns);
  expect(await wait()).toMatchObject({
    code: "too_often",
    retryAfter: 120,
    message: expect.stringMatching(/left several .* 2 min/),
  });
  await site.pass(120_000);
  await leaveAfter(null);
  expect(await wait()).toMatchObject({ retryAfter: 240 });
  await site.pass(86_400_000);
  await leaveAfter(null);
  expect(await leaver.post("/queue")).toMatchObject({ waiting: true });
});
