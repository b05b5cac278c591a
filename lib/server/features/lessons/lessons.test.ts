import { expect, test } from "vitest";
import { sharedSite } from "@/lib/server/testing/test-site";
import { TOPICS } from "./protocol";

const site = sharedSite();

test("lessons follow their player into an account and an export, and go with them", async () => {
  const [guest, account] = [await site.guest(), await site.account("pupil")];
  for (const lesson of ["room", "rules", "room"]) await guest.post("/me/lessons", { lesson });
  expect(await guest.get("/me/lessons")).toEqual({ done: ["rules", "room"], all: TOPICS });
  expect(await guest.refusal("POST", "/me/lessons", { lesson: "flying" })).toBe(
    "400 invalid_request",
  );

  await account.post("/me/lessons", { lesson: "rules" });
  expect(await site.services.accounts.guestGames(guest.user)).toMatchObject({
    hasMoreToBring: true,
  });
  await site.services.accounts.signIn.accounts.absorb(guest.user, account.user);
  expect((await account.get("/me/lessons")).done).toEqual(["rules", "room"]);
  expect((await account.get("/me/export")).lessons).toHaveLength(2);

  await account.ok("DELETE", "/me", { password: "correct horse" });
  expect(await site.prisma.lesson.count()).toBe(0);
});
