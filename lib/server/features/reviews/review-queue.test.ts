import { expect, test } from "vitest";
import { ReviewQueue } from "./review-queue";

/** One thread, whose work ends only when the test says so. */
function queueWithOneThread() {
  const [started, kept, running] = [[], [], []];
  const time = { now: 0 };
  const make = (task) =>
    new Promise((resolve) => {
      started.push(task.key);
      running.push(() => resolve(task.giveWay[0] ? null : task.key));
    });
  const queue = new ReviewQueue(make, 1, () => time.now, { inBackground() {} });
  return {
    started,
    kept,
    time,
    ask: (key, urgency) =>
      queue.ask({
        key,
        urgency,
        prepare: async () => ({ key }),
        keep: async (review) => kept.push(review),
      }),
    async finishAll() {
      await new Promise(setImmediate);
      while (running.length > 0) {
        running.shift()();
        await new Promise(setImmediate);
      }
    },
  };
}

test("a review that someone waits for takes the thread, and the others are done afterwards", async () => {
  const { ask, finishAll, started, kept } = queueWithOneThread();
  ask("chart", "idle");
  ask("card", "result");
  ask("opened card", "result");
  expect(ask("page", "reader").ahead).toBe(0);
  expect(ask("opened card", "reader").ahead).toBe(0);
  await finishAll();
  expect(started).toEqual(["chart", "opened card", "page", "card", "chart"]);
  expect(kept).toEqual(["opened card", "page", "card", "chart"]);
});

test("result cards cannot fill the queue, and one that was closed loses its place", async () => {
  const { ask, finishAll, kept, time } = queueWithOneThread();
  for (let card = 0; card < 200; card++) ask(`card ${card}`, "result");
  expect(ask("one more", "result")).toBeNull();
  expect(ask("page", "reader")).toEqual({ progress: 0, ahead: 0 });
  time.now = 10_000;
  ask("card 7", "result");
  time.now = 20_000;
  await finishAll();
  expect(kept).toEqual(["page", "card 7"]);
});
