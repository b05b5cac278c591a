"use client";

import { type ReactNode, useId } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";

export interface Option<T> {
  readonly value: T;
  readonly label: ReactNode;
  /** Shown under the choices while this one is chosen. */
  readonly hint?: string;
}

interface Props<T> {
  readonly legend: string;
  readonly hideLegend?: boolean;
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of a few values, as a row of chips. */
export function Choice<T>({ legend, hideLegend, options, value, onChange }: Props<T>): ReactNode {
  const name = useId();
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <fieldset disabled={!useHydrated()} className="min-w-0">
      <legend className={hideLegend ? "sr-only" : "eyebrow mb-2"}>{legend}</legend>
      <div className="flex flex-wrap gap-x-2 gap-y-2.5">
        {options.map((option) => (
          <label key={String(option.value)} className="chip relative">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-2 text-sm text-soft">{hint}</p>}
    </fieldset>
  );
}
