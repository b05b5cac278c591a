import { expect, test } from "vitest";
import { render } from "@/components/testing/render";
import { LineChart } from "./line-chart";
import { ShootingCard } from "./shooting-card";

/** How far a line of two points falls, as a share of the chart's height. */
function fallIn(markup) {
  const [, height] = /viewBox="0 0 \d+ (\d+)"/.exec(markup);
  const [, first, last] = /points="[\d.]+,([\d.]+) [\d.]+,([\d.]+)"/.exec(markup);
  return (last - first) / height;
}

test("shot quality is drawn from 0% to 100%, under the name of its mode", () => {
  const card = (qualities) =>
    render(ShootingCard, {
      progress: { mode: "salvo", qualities, unreviewed: 0, commonest: null },
    });
  expect(card([0.71, 0.7])).toContain("Shot quality · Salvo");
  expect(fallIn(card([0.71, 0.7]))).toBeLessThan(0.02);
  expect(fallIn(card([1, 0]))).toBeGreaterThan(0.8);
});

test("a small change of rating looks small", () => {
  const chart = (points) => render(LineChart, { label: "Rating", points, format: String });
  expect(fallIn(chart([1503, 1499]))).toBeLessThan(0.02);
  expect(fallIn(chart([1900, 1500]))).toBeGreaterThan(0.8);
});
