import { expect, test, vi } from "vitest";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("a notice whose reading failed is told at the next check", async () => {
  const [bot, person] = [await site.guest({ bot: true }), await site.guest()];
  const stream = await bot.stream("/me/stream");
  await site.pass(0);
  const query = site.prisma.$queryRaw;
  const failing = vi.spyOn(site.prisma, "$queryRaw").mockImplementation(function (sql, ...values) {
    if (sql[0].includes("WITH own AS")) return Promise.reject(new Error("No database."));
    return query.call(this, sql, ...values);
  });
  await person.post("/games", { opponent: { user: bot.user.handle } });
  await expect.poll(() => site.errors.length).toBeGreaterThan(0);
  failing.mockRestore();

  await site.pass(0);
  await expect.poll(() => stream.lines).toMatchObject([{ type: "challenge" }]);
  site.errors.length = 0;
});
