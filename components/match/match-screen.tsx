"use client";

import type { ReactNode } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useMatch } from "@/lib/client/use-match";
import type { Exchange, MatchShot, MatchView, Side } from "@/lib/protocol/match";
import { isolated } from "@/lib/protocol/visible-text";
import { fleetStatus, LEVEL_NAMES, type Rules, type ShipRecord } from "@/lib/rules";
import { Board } from "../board/board";
import { chartOf } from "../board/chart";
import { FleetStrip } from "../board/fleet-strip";
import { PlayheadControls } from "../replay/playhead-controls";
import { usePlayhead } from "../replay/use-playhead";
import { count } from "../ui/words";

const EXCHANGES_SHOWN = 200;

export function MatchScreen({ initial }: { initial: MatchView }): ReactNode {
  const view = useMatch(initial);
  const { rules, serverFleet } = view;
  const playhead = usePlayhead(view.exchanges.length);
  const exchanges = view.exchanges.slice(0, playhead.position);
  const names = { client: isolated(view.name), server: LEVEL_NAMES[view.level] };
  const warning = exchanges.at(-1)?.warning;
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-3 px-3 py-4 sm:px-7">
      <div>
        <h1 className="text-2xl font-bold tracking-tight wrap-anywhere">
          {names.client} vs {names.server}
        </h1>
        <p className="text-soft">
          {playhead.rewound
            ? `Exchange ${playhead.position} of ${playhead.total}.`
            : statusOf(view, names)}{" "}
          The letter is the row, and the number is the column.
        </p>
      </div>
      <p role="alert" className="card border-danger p-3 font-medium text-danger empty:sr-only">
        {warning}
      </p>
      <fieldset aria-label="Replay" disabled={!useHydrated()} className="flex max-w-xl min-w-0">
        <PlayheadControls playhead={playhead} />
      </fieldset>
      <div className="grid grid-cols-1 gap-5 min-[34rem]:grid-cols-2 lg:grid-cols-[1fr_1fr_21rem]">
        <Grid
          title={`${names.server}’s waters`}
          note="the server"
          rules={rules}
          fleet={serverFleet}
          shots={exchanges.map((each) => each.clientShot)}
        />
        <Grid
          title={`${names.client}’s waters`}
          note="as it answered"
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

function statusOf({ loser, exchanges }: MatchView, names: Names): string {
  if (loser) return `${loser === "client" ? names.server : names.client} won.`;
  return exchanges.length === 0
    ? "Waiting for the first move."
    : `${count(exchanges.length, "exchange")} so far.`;
}

interface GridProps {
  readonly title: string;
  readonly note: string;
  readonly rules: Rules;
  readonly fleet: readonly ShipRecord[] | null;
  readonly shots: readonly (MatchShot | null)[];
}

function Grid({ title, note, rules, fleet, shots: all }: GridProps): ReactNode {
  const shots = all.filter((shot) => shot !== null).filter((shot) => !shot.repeated);
  return (
    <section>
      <h2 className="mb-1 pl-5.5 wrap-anywhere">
        <b>{title}</b> <span className="text-soft">{note}</span>
      </h2>
      <Board
        label={title}
        chart={chartOf(rules, { fleet, shots, latest: 1, survivors: "revealed" })}
      />
      <FleetStrip label="Ships" ships={fleetStatus(rules, shots)} className="mt-2 pl-5.5" />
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
  const firstWarned = exchanges.findIndex((exchange) => exchange.warning);
  const rows = exchanges.map(({ clientShot, serverMove }, index) => ({
    number: index + 1,
    yours: clientShot ? describe(clientShot) : "lost",
    theirs: describe(exchanges[index + 1]?.answered ?? null) || serverMove,
    doubted: index + 1 === firstWarned,
  }));
  return (
    <section
      aria-label="Exchanges, newest first"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      className="card max-h-[30rem] overflow-y-auto px-3 pb-2 text-[0.8125rem] max-lg:col-span-full"
    >
      <table className="w-full text-left">
        <thead className="eyebrow sticky top-0 bg-card [&_th]:py-2.5">
          <tr>
            <th>#</th>
            <th className="wrap-anywhere">{names.client}</th>
            <th>{names.server}</th>
          </tr>
        </thead>
        <tbody className="align-top font-mono [&_td]:py-1 [&_td]:pr-2">
          {rows
            .slice(-EXCHANGES_SHOWN)
            .reverse()
            .map(({ number, yours, theirs, doubted }) => (
              <tr key={number}>
                <td className="text-soft">{number}</td>
                <td>{yours}</td>
                <td className={doubted ? "font-bold text-danger" : ""}>
                  {theirs} {doubted && "(cannot be)"}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

function describe(shot: MatchShot | null): string {
  if (!shot) return "";
  return `${shot.cell} ${shot.repeated ? "again" : shot.result} ${shot.ship ?? ""}`.trim();
}
