"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { MODE_NAMES } from "../game/rule-words";
import { Button } from "../ui/button";
import { StatusDot } from "../ui/status-dot";
import { TopNotice } from "../ui/top-notice";
import { useSharedQuickPlay } from "./quick-play-context";

/** Away from the lobby: a reminder of the place in the queue, and the question when someone comes. */
export function QueueNotice(): ReactNode {
  const { preset, status, busy, accept, cancel } = useSharedQuickPlay();
  const someoneCame = (status?.others ?? 0) > 0;
  useTabAlert(preset && someoneCame && busy ? "Someone wants to play" : null);
  if (usePathname() === "/" || !preset) return null;

  return (
    <TopNotice
      dismissLabel="Leave the queue"
      onDismiss={cancel}
      label="Quick play"
      urgent={someoneCame}
    >
      <StatusDot state={someoneCame ? "on" : "waiting"} />
      <p role="status" className="flex-1 leading-tight">
        {!someoneCame && `In line for ${MODE_NAMES[preset]}`}
        {someoneCame && (busy ? `Someone wants to play ${MODE_NAMES[preset]}` : "Asking them…")}
      </p>
      {someoneCame && busy && (
        <Button tone="primary" size="small" className="min-h-8!" onClick={accept}>
          Play them
        </Button>
      )}
    </TopNotice>
  );
}
