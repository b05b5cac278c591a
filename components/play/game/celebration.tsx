import type { CSSProperties, ReactNode } from "react";

const FLAG_COUNT = 42;
const FLAG_DESIGNS = 6;

/** Spreads numbers evenly from 0 to 1 in no visible order, and differently for each step. */
function scatter(index: number, step: number): string {
  return ((index * step) % 1).toFixed(2);
}

/** Signal flags that fall once over the page. They take no press. */
export function Celebration(): ReactNode {
  const flags = Array.from({ length: FLAG_COUNT }, (_, index) => {
    const style = {
      "--across": (index + 0.5) / FLAG_COUNT,
      "--lag": scatter(index, 0.618),
      "--spin": scatter(index, 0.414),
    } as CSSProperties;
    return { key: index, style, design: index % FLAG_DESIGNS };
  });
  return (
    <div aria-hidden="true" className="celebration">
      {flags.map(({ key, style, design }) => (
        <span key={key} style={style} data-design={design} />
      ))}
    </div>
  );
}
