"use client";

import type { ReactNode } from "react";
import { useMatch } from "@/lib/client/use-match";
import type { Exchange, MatchShot, MatchView } from "@/lib/protocol/match";
import { fleetStatus, LEVEL_NAMES, type Rules, type ShipRecord } from "@/lib/rules";
import { Board } from "../board/board";
import { chartOf } from "../board/chart";
import { FleetStrip } from "../board/fleet-strip";
import { count } from "../ui/words";

const EXCHANGES_SHOWN = 200;

export function MatchScreen({ initial }: { initial: MatchView }): ReactNode {
  const view = useMatch(initial);
  const { name, rules, exchanges, serverFleet } = view;
  const warning = exchanges.at(-1)?.warning;
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-3 px-3 py-4 sm:px-7">
      <div>
        <h1 className="text-2xl font-bold tracking-tight wrap-anywhere">
          <bdi>{name}</bdi> vs {LEVEL_NAMES[view.level]}
        </h1>
        <p className="text-soft">
          {statusOf(view)} The letter is the row, and the number is the column.
        </p>
      </div>
      <p role="alert" className="card border-danger p-3 font-medium text-danger empty:sr-only">
        {warning}
      </p>
      <div className="grid grid-cols-1 gap-5 min-[34rem]:grid-cols-2 lg:grid-cols-[1fr_1fr_21rem]">
        <Grid
          title="The server’s waters"
          note="your shots"
          rules={rules}
          fleet={serverFleet}
          shots={exchanges.map((each) => each.clientShot)}
        />
        <Grid
          title="Your waters"
          note="as you answered"
          rules={rules}
          fleet={null}
          shots={exchanges.map((each) => each.answered)}
        />
        <Exchanges exchanges={exchanges} />
      </div>
    </div>
  );
}

function statusOf({ loser, exchanges }: MatchView): string {
  if (loser) return `The ${loser === "client" ? "server" : "client"} won.`;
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
      <h2 className="mb-1 pl-5.5">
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

function Exchanges({ exchanges }: { exchanges: readonly Exchange[] }): ReactNode {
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
            <th>You fired</th>
            <th>Server fired</th>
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
