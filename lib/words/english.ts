import type { Problem } from "@/lib/protocol/errors";
import { catalogue } from "./en";
import { wordProblem } from "./problems";
import { createWords, type Words } from "./words";

/** The whole catalogue, for the server. A page is sent only some of it. */
export const english: Words = createWords(catalogue);

/** An error's `message`, which programs are always given in English. */
export function inEnglish(problem: Problem): string {
  return wordProblem(english, problem);
}
