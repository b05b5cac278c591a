import { type GameEvent, type Rules, withClassicDefaults } from "@/lib/rules";

// All stored rules and events are read through here, so a new rule needs no rewrite of old logs.

export function readStoredRules(json: unknown): Rules {
  return withClassicDefaults(json as Partial<Rules>);
}

export function readStoredEvent(json: unknown): GameEvent {
  const event = json as GameEvent;
  return event.type === "created" ? { ...event, rules: readStoredRules(event.rules) } : event;
}
