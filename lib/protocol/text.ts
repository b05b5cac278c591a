import { z } from "zod";
import { visiblePartOf } from "./visible-text";

/** Control characters and lone surrogates, which PostgreSQL refuses, and direction overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** One line of text in any language. Its length is counted in code points. */
export function line(min: number, max: number): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .refine((text) => !UNPRINTABLE.test(text), { params: { why: "unprintable" } })
    .refine(
      (text) => {
        const { length } = [...text];
        return length >= min && length <= max;
      },
      { params: { why: "length_out_of_range", min, max } },
    )
    .meta({ minLength: min, maxLength: max });
}

/** A line that people will read, such as a name. */
export function label(min: number, max: number): z.ZodType<string, string> {
  return line(min, max)
    .refine((text) => visiblePartOf(text) !== "", { params: { why: "invisible" } })
    .meta({ minLength: min, maxLength: max });
}

export function wholeNumber({ min, max }: { min: number; max: number }): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int(error).min(min, error).max(max, error);
}
