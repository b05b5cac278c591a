import type { ICUArgs } from "use-intl/core";
import type { ErrorCode, Problem } from "@/lib/protocol/errors";
import { isolated } from "@/lib/protocol/visible-text";
import type { RefusalCode, RefusalParams } from "@/lib/rules";
import type { Catalogue } from "./en";
import { closingDuration } from "./formats";
import { shipName } from "./names";
import { type Translator, wordByKey } from "./translator";

const ERROR_SECTIONS = ["error", "programError", "turnProtocolError"] as const;

/** `field` and `wait` are filled in from the problem itself. */
type ValuesOf<Message extends string> = Omit<
  ICUArgs<
    Message,
    { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: never }
  >,
  "field" | "wait"
>;

type ParamsIn<Entry> = Entry extends string
  ? ValuesOf<Entry> & { why?: never }
  : { [Why in keyof Entry]: { why: Why } & ValuesOf<Entry[Why] & string> }[keyof Entry];

type EntryFor<Errors, Code> = Errors extends unknown ? Errors[Code & keyof Errors] : never;

/** The parameters that the catalogue's sentences for a code ask for. */
export type ErrorParams<Code extends ErrorCode> = ParamsIn<
  EntryFor<Catalogue[(typeof ERROR_SECTIONS)[number]], Code>
>;

/** The rules cannot see the catalogue, so this fails to compile if it cannot word a refusal. */
type Wordable<Refusals extends { [Code in RefusalCode]: ErrorParams<Code> }> = Refusals;
export type WordedRefusals = Wordable<RefusalParams>;

/** A form gives the label of the field at fault, and a program is told the field's name. */
export function wordProblem(t: Translator, problem: Problem, label = `"${problem.field}"`): string {
  const { code, params = {}, retryAfter } = problem;
  const key = params.why ? `${code}.${params.why}` : code;
  const facts = Object.entries(params).map(([name, value]) => [name, wordFact(t, name, value)]);
  const values = {
    ...Object.fromEntries(facts),
    field: label,
    wait: closingDuration(t, retryAfter ?? 1),
  };
  const sentences = ERROR_SECTIONS.map((section) => wordByKey(t, `${section}.${key}`, values));
  return sentences.find((sentence) => sentence !== null) ?? problem.message ?? code;
}

function wordFact(t: Translator, name: string, value: string | number): string | number {
  if (typeof value === "number") return value;
  return name === "ship" || name === "other" ? shipName(t, value) : isolated(value);
}
