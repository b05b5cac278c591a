import { expect, test, vi } from "vitest";
import { openPush } from "./pushes";

test.each([
  ["https://site.test/game/abc", 1, []],
  ["https://site.test/game/other", 0, [["https://site.test/game/abc"]]],
])("with a tab at %s, a tap on a push leads to its game", async (url, focused, opened) => {
  const [focus, openWindow, close] = [vi.fn(), vi.fn(), vi.fn()];
  const scope = {
    location: { origin: "https://site.test" },
    clients: { matchAll: async () => [{ url, focus }], openWindow },
  };
  await openPush(scope, { data: "/game/abc", close });
  expect([focus.mock.calls.length, openWindow.mock.calls, close.mock.calls.length]).toEqual([
    focused,
    opened,
    1,
  ]);
});
