import { z } from "zod";
import type { Problem } from "./errors";

// A fault that a player can make in a form carries `params`, which name its sentence in the
// catalogue. Any other is a program's, and its schema says in English what would be right.

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** For the faults that a schema has no message of its own for. */
const defaultRule: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "unrecognized_keys":
      return `has no field named ${issue.keys.join(" or ")}`;
    case "invalid_union":
      return Array.isArray(issue.options)
        ? `must be one of ${issue.options.join(", ")}`
        : "is not valid";
    default:
      return "is not valid";
  }
};

// Set for all parsing, because the router's validators take no options.
z.config({ customError: defaultRule });

/** Names the first field at fault in `input`, and what would be right. */
export function explain({ issues: [first] }: z.ZodError, input: unknown): Problem {
  const code = "invalid_request";
  if (!first) return { code, params: { why: "whole_request", rule: "is not valid" } };
  const issue = mostSpecific(first, input);
  const field = fieldAt(issue.path);
  if (issue.code === "custom" && issue.params) return { code, field, params: issue.params };
  if (!field) return { code, params: { why: "whole_request", rule: issue.message } };
  return { code, field, params: { why: slipIn(issue, input), rule: issue.message } };
}

function fieldAt(path: readonly PropertyKey[]): string | undefined {
  const parts = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`));
  return parts.join("").replace(/^\./, "") || undefined;
}

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, part) => Object(value)[part], input);
}

/** Of a union's alternatives, the sender meant the one whose fault lies inside it. */
function mostSpecific(issue: Issue, input: unknown): Issue {
  if (issue.code !== "invalid_union") return issue;
  const sent = valueAt(input, issue.path);
  // Whoever sends something in place of `.or(z.null())` meant the other alternative.
  const isNullable = issue.errors
    .at(-1)
    ?.some((each) => "expected" in each && each.expected === "null");
  const inner = issue.errors
    .flat()
    .find(
      ({ path, code }) =>
        isNullable ||
        path.length > 1 ||
        (path.length > 0 && valueAt(sent, path) !== undefined) ||
        code === "unrecognized_keys",
    );
  if (!inner) return issue;
  const deepest = mostSpecific(inner, sent);
  return { ...deepest, path: [...issue.path, ...deepest.path] };
}

/** The two slips that beginners make most are a misspelt field, and quotes around a value. */
function slipIn({ code, path }: Issue, input: unknown): string {
  const sent = valueAt(input, path);
  if (sent === undefined && code !== "custom") return "missing_field";
  const isQuoted =
    code === "invalid_type" && typeof sent === "string" && /^(true|false|\d+)$/i.test(sent);
  return isQuoted ? "quoted_value" : "wrong_value";
}
