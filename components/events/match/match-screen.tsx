"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { FleetList } from "@/components/board/display/fleet-list";
import { Board } from "@/components/board/drawing/board";
import { PlayheadControls } from "@/components/play/replay/playhead-controls";
import { usePlayhead } from "@/components/play/replay/use-playhead";
import { useHydrated } from "@/lib/client/use-hydrated";
import { isolated } from "@/lib/protocol/visible-text";
import { fleetStatus, type Rules, type ShipRecord } from "@/lib/rules";
import {
  type Exchange,
  type MatchShot,
  type MatchView,
  type Side,
  wordDoubt,
} from "@/lib/server/features/turn-protocol/protocol";
import { sentences } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { useMatch } from "./use-match";

const EXCHANGES_SHOWN = 200;

export function MatchScreen({ initial }: { initial: MatchView }): ReactNode {
  const t = useTranslator();
  const view = useMatch(initial);
  const { rules, serverFleet } = view;
  const playhead = usePlayhead(view.exchanges.length);
  const exchanges = view.exchanges.slice(0, playhead.position);
  const names = { client: isolated(view.name), server: t(`names.level.${view.level}`) };
  const last = exchanges.at(-1);
  const warning = last?.doubt ? wordDoubt(t, last.doubt) : last?.warning;
  const status = playhead.rewound
    ? t("match.position", { position: playhead.position, total: playhead.total })
    : statusOf(t, view, names);
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-3 px-3 py-4 sm:px-7">
      <div>
        <h1 className="text-2xl font-bold tracking-tight wrap-anywhere">
          {t("match.title", names)}
        </h1>
        <p className="text-soft">{sentences(status, t("match.cells"))}</p>
      </div>
      <p role="alert" className="card border-danger p-3 font-medium text-danger empty:sr-only">
        {warning}
      </p>
      <fieldset
        aria-label={t("replay.label")}
        disabled={!useHydrated()}
        className="flex max-w-xl min-w-0"
      >
        <PlayheadControls playhead={playhead} />
      </fieldset>
      <div className="grid grid-cols-1 gap-5 min-[34rem]:grid-cols-2 lg:grid-cols-[1fr_1fr_21rem]">
        <Grid
          title={t("match.watersOf", { name: names.server })}
          note={t("match.theServer")}
          rules={rules}
          fleet={serverFleet}
          shots={exchanges.map((each) => each.clientShot)}
        />
        <Grid
          title={t("match.watersOf", { name: names.client })}
          note={t("match.asAnswered")}
          rules={rules}
          fleet={null}
          shots={exchanges.map((each) => each.answered)}
        />
        <Exchanges exchanges={exchanges} names={names} />
      </div>
    </div>
  );
}

type Names = Readonly<Record<Side, string>>;

function statusOf(t: Translator, { loser, exchanges }: MatchView, names: Names): string {
  if (loser) return t("match.won", { name: loser === "client" ? names.server : names.client });
  return exchanges.length === 0
    ? t("match.waiting")
    : t("match.soFar", { exchanges: exchanges.length });
}

interface GridProps {
  readonly title: string;
  readonly note: string;
  readonly rules: Rules;
  readonly fleet: readonly ShipRecord[] | null;
  readonly shots: readonly (MatchShot | null)[];
}

function Grid({ title, note, rules, fleet, shots: all }: GridProps): ReactNode {
  const t = useTranslator();
  const shots = all.filter((shot) => shot !== null).filter((shot) => !shot.repeated);
  return (
    <section>
      <h2 className="mb-1 pl-5.5 wrap-anywhere">
        <b>{title}</b> <span className="text-soft">{note}</span>
      </h2>
      <Board
        label={title}
        display={displayOf(rules, { fleet, shots, latest: 1, survivors: "revealed" })}
      />
      <FleetList
        label={t("match.ships")}
        ships={fleetStatus(rules, shots)}
        className="mt-2 pl-5.5"
      />
    </section>
  );
}

function Exchanges({
  exchanges,
  names,
}: {
  exchanges: readonly Exchange[];
  names: Names;
}): ReactNode {
  const t = useTranslator();
  const firstWarned = exchanges.findIndex((exchange) => exchange.warning);
  const rows = exchanges.map(({ clientShot, serverMove }, index) => ({
    number: index + 1,
    yours: clientShot ? describe(t, clientShot) : t("match.lost"),
    theirs: describe(t, exchanges[index + 1]?.answered ?? null) || serverMove,
    doubted: index + 1 === firstWarned,
  }));
  return (
    <section
      aria-label={t("match.exchanges")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      className="card max-h-[30rem] overflow-y-auto px-3 pb-2 text-[0.8125rem] max-lg:col-span-full"
    >
      <table className="w-full text-start">
        <thead className="eyebrow sticky top-0 bg-card [&_th]:py-2.5">
          <tr>
            <th>{t("match.number")}</th>
            <th className="wrap-anywhere">{names.client}</th>
            <th>{names.server}</th>
          </tr>
        </thead>
        <tbody className="align-top font-mono [&_td]:py-1 [&_td]:pe-2">
          {rows
            .slice(-EXCHANGES_SHOWN)
            .reverse()
            .map(({ number, yours, theirs, doubted }) => (
              <tr key={number}>
                <td className="text-soft">{number}</td>
                <td>{yours}</td>
                <td className={doubted ? "font-bold text-danger" : ""}>
                  {theirs} {doubted && t("match.impossible")}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

function describe(t: Translator, shot: MatchShot | null): string {
  if (!shot) return "";
  if (shot.result === "unknown") return shot.cell;
  return t(`match.shot.${shot.repeated ? "again" : shot.result}`, {
    cell: shot.cell,
    ship: shot.ship ?? "",
  });
}
