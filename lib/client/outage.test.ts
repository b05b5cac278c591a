import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { answerTo, UNREACHABLE } from "./api";
import { isOutage, onOutageEnd } from "./outage";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("after failed requests the site is asked until it is back, which is told once", async () => {
  vi.useFakeTimers();
  const health = vi
    .fn()
    .mockRejectedValueOnce(new TypeError())
    .mockResolvedValueOnce({ ok: false });
  vi.stubGlobal("fetch", health.mockResolvedValue({ ok: true }));
  vi.stubGlobal("window", new EventTarget());
  const ended = vi.fn();
  onTestFinished(onOutageEnd(ended));

  for (const _ of [1, 2]) expect(await answerTo(Promise.reject(new TypeError()))).toBe(UNREACHABLE);
  await vi.advanceTimersByTimeAsync(6_000);
  expect(ended).not.toHaveBeenCalled();
  window.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(0);
  expect(ended).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(health).toHaveBeenCalledTimes(3);
});

test("a failure to sign out is still true when the site is back", () => {
  expect(isOutage({ code: "unavailable", params: { why: "still_signed_in" } })).toBe(false);
});
