import type { CSSProperties, ReactNode } from "react";

const PENNANTS = 42;
const COLOURS = 4;

/** Spreads numbers evenly from 0 to 1 in no visible order, and differently for each step. */
function scatter(index: number, step: number): string {
  return ((index * step) % 1).toFixed(2);
}

/** Pennants that fall once over the page. They take no press. */
export function Celebration(): ReactNode {
  const pennants = Array.from({ length: PENNANTS }, (_, index) => {
    const style = {
      "--across": (index + 0.5) / PENNANTS,
      "--lag": scatter(index, 0.618),
      "--spin": scatter(index, 0.414),
    } as CSSProperties;
    return { key: index, style, design: index % COLOURS };
  });
  return (
    <div aria-hidden="true" className="celebration">
      {pennants.map(({ key, style, design }) => (
        <span key={key} style={style} data-design={design} />
      ))}
    </div>
  );
}
