import { afterEach, expect, test, vi } from "vitest";
import { addDays, daysUnderWay, localDay, startOfLocalDay } from "./days";

afterEach(() => vi.unstubAllEnvs());

test("a device's day turns at its own midnight, also on the days of 23 and 25 hours", () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  const hoursIn = (day) => (startOfLocalDay(addDays(day, 1)) - startOfLocalDay(day)) / 3_600_000;
  expect(["2027-03-27", "2027-03-28", "2027-10-31"].map(hoursIn)).toEqual([24, 23, 25]);
  for (const day of ["2027-03-28", "2027-03-29", "2027-10-31", "2027-11-01", "2028-03-01"]) {
    const midnight = startOfLocalDay(day);
    expect([localDay(midnight - 1), localDay(midnight)]).toEqual([addDays(day, -1), day]);
  }
});

test("for two hours of each day, three dates are under way", () => {
  const at = (time) => Object.values(daysUnderWay(Date.parse(`2030-01-02T${time}Z`)));
  expect(["09:59", "10:00", "12:00"].map(at)).toEqual([
    ["2030-01-01", "2030-01-02"],
    ["2030-01-01", "2030-01-03"],
    ["2030-01-02", "2030-01-03"],
  ]);
});
