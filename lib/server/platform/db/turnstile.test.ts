import { expect, test } from "vitest";
import { Turnstile } from "./turnstile";

test("the urgent go first, but not for ever, and one who fails holds nobody up", async () => {
  const turnstile = new Turnstile();
  let order = "";
  const pass = (name) =>
    turnstile.pass(name === name.toUpperCase(), async () => {
      order += name;
      if (name === "B") throw new Error("Failed");
    });
  await Promise.allSettled([..."xyABCDEF"].map(pass));
  expect(order).toBe("ABCDxEFy");
});
