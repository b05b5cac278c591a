import { Languages } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useTransition } from "react";
import { useTranslator } from "#use-translator";
import { ProblemText } from "@/components/ui/problem-text";
import { api, submitTo } from "@/lib/client/api";
import { savePreference } from "@/lib/client/preferences";
import { useAction } from "@/lib/client/use-action";

export interface LanguageMenu {
  readonly current: string;
  /** By code, each in itself. */
  readonly names: Readonly<Record<string, string>>;
}

/** The page is drawn again in place, so a game and whatever is being typed go on. */
export function LanguageChoice({
  menu: { current, names },
  isPlayer,
}: {
  menu: LanguageMenu;
  isPlayer: boolean;
}): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const { problem, run } = useAction();
  const [shown, show] = useOptimistic(current);
  const [, startTransition] = useTransition();

  function choose(language: string): void {
    savePreference("language", language);
    startTransition(async () => {
      show(language);
      const save = () => submitTo(api.me.language.$post({ json: { language } }), () => {});
      if (!isPlayer || (await run(save))) startTransition(router.refresh);
    });
  }

  return (
    <>
      <label className="flex items-center gap-2.5">
        <Languages size={20} className="shrink-0 text-soft" />
        <select
          aria-label={t("shell.language")}
          className="input grow"
          value={shown}
          onChange={({ target }) => choose(target.value)}
        >
          {Object.entries(names).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <ProblemText problem={problem} className="pt-2" />
    </>
  );
}
