"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useLinkLost } from "@/lib/client/use-link-lost";
import type { QueueStatus } from "@/lib/protocol/lobby";
import type { PresetName } from "@/lib/rules";
import { MODE_NAMES } from "../game/rule-words";
import { Button } from "../ui/button";
import { StatusDot } from "../ui/status-dot";

const OFFER_AFTER_MS = 5_000;

interface Props {
  readonly preset: PresetName;
  readonly status: QueueStatus | null;
  readonly onCancel: () => void;
  /** Other ways to play, offered once a wait looks likely. */
  readonly children: ReactNode;
}

export function QueueWait({ preset, status, onCancel, children }: Props): ReactNode {
  const [waitedLong, setWaitedLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaitedLong(true), OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const lost = useLinkLost();
  const alone = status?.othersOnline === 0;

  function outlook(): string {
    if (lost) return "You will be back in line as soon as it returns.";
    if (status?.others) return "Someone is in line but busy, and has been asked.";
    if (alone) return "Nobody else is online right now.";
    return waitedLong ? "Nobody else is waiting for this mode yet." : "";
  }

  return (
    <div className="card arrive flex max-w-xl flex-col gap-3 border-aim p-4">
      <div className="flex items-center gap-3">
        <StatusDot state={lost ? "off" : "waiting"} />
        <p role="status" className="flex-1">
          <b className="block">
            {lost
              ? "Connection lost. Reconnecting…"
              : `Looking for a ${MODE_NAMES[preset]} opponent…`}
          </b>{" "}
          <span className="text-[0.9375rem] text-soft">{outlook()}</span>
        </p>
        <Button size="small" autoFocus onClick={onCancel}>
          Cancel
        </Button>
      </div>
      {!lost && (alone || waitedLong) && (
        <>
          <div className="grid gap-2 sm:grid-cols-[3fr_2fr]">{children}</div>
          <p className="text-sm text-soft">
            You keep your place, and are asked when someone comes.
          </p>
        </>
      )}
    </div>
  );
}
