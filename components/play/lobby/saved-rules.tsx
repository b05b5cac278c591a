"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import { useMe } from "@/components/site/shell/me";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ProblemText } from "@/components/ui/problem-text";
import { SavedRow } from "@/components/ui/saved-row";
import { answerTo, api } from "@/lib/client/api";
import { rulesForRequest } from "@/lib/client/rules-for-request";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { useOwnList } from "@/lib/client/use-own-list";
import { rulesPath } from "@/lib/protocol/packed-rules";
import type { Rules } from "@/lib/rules";
import { SAVED_NAME_LENGTH } from "@/lib/server/features/saved-setups/protocol";
import type { SavedRules } from "@/lib/server/features/saved-setups/schemas";

interface Props {
  /** Null while they cannot be played. */
  readonly rules: Rules | null;
  readonly onUse: (rules: Rules) => void;
}

/** Keeps the rules that are being edited under a name, and gives a link to them. */
export function SavedRulesFields({ rules, onUse }: Props): ReactNode {
  const t = useTranslator();
  const signedIn = useMe() !== null;
  const asPlayer = useAsPlayer();
  const [name, setName] = useState("");
  const { list, problem, change } = useOwnList<{ rules: readonly SavedRules[] }>(signedIn, () =>
    answerTo(api.me.rules.$get()),
  );
  return (
    <section aria-label={t("saved.rules")} className="flex flex-col gap-2">
      <h3 className="eyebrow">{t("saved.rules")}</h3>
      <ProblemText problem={problem} />
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {list?.rules.map((saved) => (
          <SavedRow
            key={saved.id}
            name={saved.name}
            picture={<Sea display={displayOfLayout(saved.rules, [])} className="size-9" />}
            onUse={() => {
              setName(saved.name);
              onUse(saved.rules);
            }}
            onDelete={() =>
              change(answerTo(api.me.rules[":id"].$delete({ param: { id: saved.id } })))
            }
          />
        ))}
      </ul>
      {rules && (
        <>
          <Form
            submitLabel={t("saved.saveRules")}
            tone="plain"
            success={t("saved.done")}
            onSubmit={() =>
              change(
                asPlayer(signedIn, () =>
                  answerTo(api.me.rules.$post({ json: { name, rules: rulesForRequest(rules) } })),
                ),
              )
            }
          >
            {(refused) => (
              <Field
                name="name"
                label={t("saved.rulesName")}
                maxLength={SAVED_NAME_LENGTH}
                dir="auto"
                autoComplete="off"
                problem={refused}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            )}
          </Form>
          <p className="text-sm font-semibold">{t("saved.link")}</p>
          <CopyField label={t("saved.link")} value={location.origin + rulesPath(rules, name)} />
        </>
      )}
    </section>
  );
}
