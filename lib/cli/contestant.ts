import type { Level } from "@/lib/protocol/levels";
import { LEVEL_HANDLES } from "@/lib/protocol/levels";

/** A level of the computer, or a program by its command. */
export type Contestant = { readonly level: Level } | { readonly program: string };

export function nameOf(contestant: Contestant): string {
  return "level" in contestant ? LEVEL_HANDLES[contestant.level] : contestant.program;
}
