import type { InferRequestType } from "hono/client";
import type { Rules } from "@/lib/rules";
import type { api } from "./api";

type RequestedRules = NonNullable<InferRequestType<typeof api.games.$post>["json"]["rules"]>;

/** A request's lists are not read-only. */
export function rulesForRequest(rules: Rules): RequestedRules {
  const fleet = rules.fleet.map((kind) => ({ ...kind, shape: kind.shape && [...kind.shape] }));
  return { ...rules, land: rules.land && [...rules.land], fleet };
}
