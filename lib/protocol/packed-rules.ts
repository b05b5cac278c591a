import type { Rules } from "@/lib/rules";

/** For a cookie or a link, where a list of all the land would take three times the room. */
export function packRules(rules: Rules): object {
  return { ...rules, land: rules.land?.join(".") };
}

export function rulesPath(rules: Rules, name: string): string {
  return `/rules?${new URLSearchParams({ name, rules: JSON.stringify(packRules(rules)) })}`;
}
