"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { nameAt } from "@/components/play/game/narration";
import { ResignButton } from "@/components/play/game/resign-button";
import type { GameSlots } from "@/components/play/game/slots";
import { Button } from "@/components/ui/button";
import type { GameSession } from "@/lib/client/game-session";
import type { Seat } from "@/lib/rules";
import { TableBattle } from "../table/table-battle";
import { HandOver } from "./hand-over";

interface Props {
  readonly toMove: Seat;
  readonly sessionOf: (seat: Seat) => GameSession;
  readonly leave: ReactNode;
}

/** A table on one device. Each player reads what their shot did, and then passes it on. */
export function SharedTable({ toMove, sessionOf, leave }: Props): ReactNode {
  const t = useTranslator();
  const [holder, passTo] = useState(toMove);
  const game = sessionOf(holder);
  const player = game.view.players[holder];
  const slots: GameSlots = {
    afterwards: () => null,
    links: () => (
      <div>
        <ResignButton game={game} size="small" />
        {leave}
      </div>
    ),
  };
  const handOver = holder !== toMove && (
    <Button autoFocus tone="primary" className="arrive min-h-12" onClick={() => passTo(toMove)}>
      {t("local.passTo", { name: nameAt(t, game.view, toMove) })}
    </Button>
  );
  return (
    player && (
      <HandOver key={holder} to={player} footer={leave}>
        <TableBattle game={game} slots={slots} handOver={handOver} />
      </HandOver>
    )
  );
}
