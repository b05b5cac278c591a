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
      return issue.input === undefined
        ? `is missing, and must be ${expected}`
        : `must be ${expected}`;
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
  const { path, message } = first ? mostSpecific(first) : { path: [], message: "is not valid" };
  if (path.length === 0) return { code: "invalid_request", message: `The request ${message}.` };
  const field = path
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`))
    .join("")
    .replace(/^\./, "");
  return { code: "invalid_request", message: `"${field}" ${message}.`, field };
}

/** Of a union's alternatives, the sender meant the one whose fault lies inside it. */
function mostSpecific(issue: Issue): Pick<Issue, "path" | "message"> {
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors
    .flat()
    .find(
      ({ path, code, input }) =>
        path.length > 1 || (path.length > 0 && input !== undefined) || code === "unrecognized_keys",
    );
  if (!inner) return issue;
  const { path, message } = mostSpecific(inner);
  return { path: [...issue.path, ...path], message };
}
