"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ProblemText } from "@/components/ui/problem-text";
import { SavedRow } from "@/components/ui/saved-row";
import { answerTo, api } from "@/lib/client/api";
import { rulesForRequest } from "@/lib/client/rules-for-request";
import { useOwnList } from "@/lib/client/use-own-list";
import type { Rules, ShipPosition } from "@/lib/rules";
import { fitLayout, parseFleet, readShip } from "@/lib/rules";
import { SAVED_NAME_LENGTH } from "@/lib/server/features/saved-setups/protocol";
import type { LayoutList } from "@/lib/server/features/saved-setups/schemas";
import { shipsToSend } from "./arrange";

interface Props {
  readonly rules: Rules;
  /** The one on the board, which can be saved. */
  readonly layout: readonly ShipPosition[];
  readonly onUse: (layout: readonly ShipPosition[]) => void;
}

export default function SavedLayouts({ rules, layout, onUse }: Props): ReactNode {
  const t = useTranslator();
  const { list, problem, change } = useOwnList<LayoutList>(true, () =>
    answerTo(api.me.layouts.$get()),
  );
  const saved = (list?.layouts ?? []).map((each) => ({
    ...each,
    fitted: fitLayout(rules, each.ships.map(readShip)),
  }));
  const last = list?.recent.map((text) => fitLayout(rules, parseFleet(text) ?? [])).find(Boolean);
  const unfit = saved.filter(({ fitted }) => !fitted);

  function row(name: string, fitted: readonly ShipPosition[] | null, id?: string): ReactNode {
    return (
      <SavedRow
        key={id}
        name={name}
        picture={fitted && <Sea display={displayOfLayout(rules, fitted)} className="size-14" />}
        onUse={fitted ? () => onUse(fitted) : undefined}
        onDelete={
          id ? () => change(answerTo(api.me.layouts[":id"].$delete({ param: { id } }))) : undefined
        }
      />
    );
  }

  return (
    <>
      <ProblemText problem={problem} />
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {last && row(t("saved.lastFleet"), last)}
        {saved.map(({ name, fitted, id }) => fitted && row(name, fitted, id))}
      </ul>
      <Form
        submitLabel={t("saved.saveLayout")}
        success={t("saved.done")}
        onSubmit={({ name = "" }) =>
          change(
            answerTo(
              api.me.layouts.$post({
                json: { name, rules: rulesForRequest(rules), ships: shipsToSend(layout) },
              }),
            ),
          )
        }
      >
        {(refused) => (
          <Field
            name="name"
            label={t("saved.name")}
            hint={t("saved.private")}
            maxLength={SAVED_NAME_LENGTH}
            dir="auto"
            autoComplete="off"
            problem={refused}
          />
        )}
      </Form>
      {unfit.length > 0 && (
        <details>
          <summary className="text-sm text-soft">{t("saved.forOtherRules")}</summary>
          <ul>{unfit.map(({ name, id }) => row(name, null, id))}</ul>
        </details>
      )}
    </>
  );
}
