import type { z } from "zod";
import type { Problem } from "./errors";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** Wording for the faults that a schema has no message of its own for. */
export const plainWording: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type": {
      const expected = TYPE_NAMES[issue.expected] ?? issue.expected;
      return `must be ${expected}`;
    }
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

/** One sentence that names the first field at fault and says what would be right. */
export function explain({ issues: [first] }: z.ZodError): Problem {
  const { path, message } = first
    ? withWhatWasSent(mostSpecific(first))
    : { path: [], message: "is not valid" };
  if (path.length === 0) return { code: "invalid_request", message: `The request ${message}.` };
  const field = path
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`))
    .join("")
    .replace(/^\./, "");
  return { code: "invalid_request", message: `"${field}" ${message}.`, field };
}

/** Of a union's alternatives, the sender meant the one whose fault lies inside it. */
function mostSpecific(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors
    .flat()
    .find(
      ({ path, code, input }) =>
        path.length > 1 || (path.length > 0 && input !== undefined) || code === "unrecognized_keys",
    );
  if (!inner) return issue;
  const deepest = mostSpecific(inner);
  return { ...deepest, path: [...issue.path, ...deepest.path] };
}

/** Names the two slips that beginners make most: a misspelt field, and quotes around a value. */
function withWhatWasSent({ code, path, message, input }: Issue): Pick<Issue, "path" | "message"> {
  if (path.length > 0 && input === undefined && code !== "custom")
    return { path, message: `is missing, and ${message}` };
  const isQuoted =
    code === "invalid_type" && typeof input === "string" && /^(true|false|\d+)$/i.test(input);
  return { path, message: isQuoted ? `${message}, without quotes` : message };
}
