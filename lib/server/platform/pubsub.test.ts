import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { Jobs } from "./jobs";
import { PubSub } from "./pubsub";

function startProcess(channel) {
  const jobs = new Jobs({ error: (details) => expect.unreachable(details.error) });
  onTestFinished(() => jobs.stop());
  const heard = [];
  const recheck = vi.fn(async () => {});
  const publish = new PubSub(channel, { processId: randomUUID(), on() {} }, jobs).topic("news", {
    hear: (ids) => heard.push(...ids),
    recheck,
    recheckMs: 60_000,
  });
  return { jobs, heard, recheck, publish };
}

test("alone, a process hears itself at once and has nothing to check again", async () => {
  const { jobs, heard, recheck, publish } = startProcess(null);
  publish("a");
  expect(heard).toEqual(["a"]);
  await jobs.runAllNow();
  expect(recheck).not.toHaveBeenCalled();
});

test("each process hears each id once, in messages that NOTIFY can carry, and checks again", async () => {
  const listeners = [];
  const channel = {
    listen: (_, hear) => listeners.push(hear),
    async sendToAll(text) {
      expect(Buffer.byteLength(text)).toBeLessThan(8_000);
      for (const hear of listeners) hear(text);
    },
  };
  const [east, west] = [startProcess(channel), startProcess(channel)];
  const ids = Array.from({ length: 400 }, (_, index) => `${index}`.padStart(40, "x"));
  for (const id of ids) east.publish(id);
  await east.jobs.runAllNow();
  expect([east.heard, west.heard]).toEqual([ids, ids]);
  expect(east.recheck).toHaveBeenCalledOnce();
});
