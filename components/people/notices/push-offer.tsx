"use client";

import { BellRing } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { currentSubscription, type PushObstacle, startPush, stopPush } from "@/lib/client/push";
import type { Problem } from "@/lib/protocol/errors";
import { wordProblem } from "@/lib/words/problems";

/** Asks for permission only when pressed, and says why if push cannot work here. */
export function PushOffer({ canStop = false }: { canStop?: boolean }): ReactNode {
  const t = useTranslator();
  const [state, setState] = useState<"off" | "busy" | "started" | "on">("off");
  const [obstacle, setObstacle] = useState<PushObstacle | Problem | null>(null);
  useEffect(
    () => void currentSubscription().then((subscription) => subscription && setState("on")),
    [],
  );
  const isOn = state === "on" || state === "started";
  if (state === "on" && !canStop) return null;

  async function toggle(): Promise<void> {
    setState("busy");
    const found = isOn ? await stopPush() : await startPush();
    setObstacle(found ?? null);
    setState(isOn || found ? "off" : "started");
  }

  return (
    <div className="flex flex-col gap-1.5">
      <Button size="small" className="py-1" disabled={state === "busy"} onClick={toggle}>
        <BellRing size={16} className="shrink-0" />
        {isOn ? t("push.stop") : t("push.start")}
      </Button>
      <p role="status" className="text-sm text-soft empty:absolute">
        {state === "started" && t("push.started")}
        {obstacle &&
          (typeof obstacle === "string"
            ? t(`push.obstacle.${obstacle}`)
            : wordProblem(t, obstacle))}
      </p>
    </div>
  );
}
