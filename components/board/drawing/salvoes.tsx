"use client";

import type { ReactNode } from "react";
import { useId } from "react";
import { useTranslator } from "#use-translator";
import { useHydrated } from "@/lib/client/use-hydrated";
import { formatCell, pointKey } from "@/lib/rules";
import { factsOf, listOf, sentences } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import type { BoardDisplay, DisplayedSalvo } from "./board-display";
import { centreOf } from "./marks";

interface Props {
  readonly display: BoardDisplay;
  /** The number of the salvo that is lit. */
  readonly lit: number;
}

/** Each cell of a counted salvo bears its number, as on paper. */
export function SalvoNumbers({ display: { salvoes = [], marks }, lit }: Props): ReactNode {
  const kinds = new Map(marks.map((mark) => [pointKey(mark.point), mark.kind]));
  return salvoes.flatMap(({ points }, index) =>
    points.map((point) => (
      <g
        key={pointKey(point)}
        transform={centreOf(point)}
        className="salvo-number"
        data-kind={kinds.get(pointKey(point))}
        data-lit={index + 1 === lit}
      >
        <circle r={index + 1 === lit ? 15 : 13} />
        <text dy={5.5}>{index + 1}</text>
      </g>
    )),
  );
}

/** Every salvo's count. Choosing one lights its cells. */
export function SalvoList({
  display: { salvoes = [] },
  lit,
  onChoose,
}: Props & { onChoose: (number: number) => void }): ReactNode {
  const t = useTranslator();
  const name = useId();
  const hydrated = useHydrated();
  const describe = ({ hits, sunk }: DisplayedSalvo, number: number): string =>
    sentences(
      t("board.salvo", { number, hits }),
      sunk.length > 0 &&
        t("board.sank", {
          ships: listOf(
            t,
            sunk.map((ship) => shipName(t, ship)),
          ),
        }),
    );
  const chosen = salvoes[lit - 1];
  return (
    <fieldset disabled={!hydrated} className="salvo-list">
      <legend className="sr-only">{t("board.salvoes")}</legend>
      <div>
        {salvoes.map((salvo, index) => (
          <label key={salvo.points.map(pointKey).join()} data-sank={salvo.sunk.length > 0}>
            <input
              type="radio"
              name={name}
              checked={index + 1 === lit}
              aria-label={sentences(
                describe(salvo, index + 1),
                factsOf(t, salvo.points.map(formatCell)),
              )}
              onChange={() => onChoose(index + 1)}
            />
            <span aria-hidden="true">{index + 1}</span>{" "}
            <b aria-hidden="true">
              {salvo.hits > 3 ? `●${salvo.hits}` : "●".repeat(salvo.hits) || "–"}
            </b>
          </label>
        ))}
      </div>
      <p dir="auto">{chosen ? describe(chosen, lit) : t("board.noSalvoes")}</p>
    </fieldset>
  );
}
