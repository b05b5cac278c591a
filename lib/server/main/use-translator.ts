import { use } from "react";
import type { Translator } from "@/lib/words/translator";
import type { PageMessages } from "@/lib/words/use-translator";
import { currentLocale } from "./current-request";

// Server components have no context, so package.json gives them these under "#use-translator".

export function useTranslator(): Translator {
  return useMessages().translator;
}

export function useMessages(): PageMessages {
  return use(currentLocale());
}
