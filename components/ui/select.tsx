import type { ReactNode } from "react";

interface Props<T> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly values: readonly T[];
  readonly value: T;
  readonly describe?: (value: T) => string;
  readonly onChange: (value: T) => void;
}

/** One of many values. */
export function Select<T>(props: Props<T>): ReactNode {
  const { label, hideLabel, values, value, describe = String, onChange } = props;
  return (
    <label className="flex min-w-0 flex-col gap-2">
      <span className={hideLabel ? "sr-only" : "eyebrow"}>{label}</span>
      <select
        className="input"
        value={String(value)}
        onChange={(event) => onChange(values[event.target.selectedIndex] ?? value)}
      >
        {values.map((each) => (
          <option key={String(each)} value={String(each)}>
            {describe(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function numbersIn({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, offset) => min + offset);
}
