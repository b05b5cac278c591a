import { expect, test } from "vitest";
import { SharedReads } from "./shared-reads";

test("those who ask during a read share the next one, and a failure holds nobody up", async () => {
  const begun = [];
  const reads = new SharedReads(
    (key) => new Promise((resolve, reject) => begun.push({ key, resolve, reject })),
  );
  const first = reads.get("a");
  await expect.poll(() => begun).toHaveLength(1);
  const crowd = Array.from({ length: 150 }, () => reads.get("a"));
  const other = reads.get("b");

  begun[0].reject(new Error("lost"));
  await expect(first).rejects.toThrow("lost");
  await expect.poll(() => begun).toHaveLength(2);
  begun[1].resolve("fresh");
  expect(new Set(await Promise.all(crowd))).toEqual(new Set(["fresh"]));
  await expect.poll(() => begun.map(({ key }) => key)).toEqual(["a", "a", "b"]);
  begun[2].resolve("other");
  expect(await other).toBe("other");
});
