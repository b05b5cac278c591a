import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { english, parsedEnglish } from "@/lib/words/english";
import { WordsContext } from "@/lib/words/use-translator";

/** A component's markup, in English. */
export function render(component, props) {
  const value = { sections: parsedEnglish, translator: english };
  return renderToStaticMarkup(
    createElement(WordsContext, { value }, createElement(component, props)),
  );
}
