import type { Problem } from "@/lib/protocol/errors";
import { catalogue } from "./en";
import { parseMessages } from "./parse";
import { wordProblem } from "./problems";
import { type Parsed, type Translator, translatorFor } from "./translator";

export const parsedEnglish: Parsed = parseMessages(catalogue);

/** The whole catalogue, for the server. A page is sent only some of it. */
export const english: Translator = translatorFor("en-GB", parsedEnglish);

/** An error's `message`, which programs are always given in English. */
export function inEnglish(problem: Problem): string {
  return wordProblem(english, problem);
}
