"use client";

import { type ReactNode, useRef } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { Emblem } from "@/components/ui/emblem";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import type { Identity } from "@/lib/protocol/players";
import { playerName } from "@/lib/words/names";
import { useUnveiled } from "./use-unveiled";

/** Keeps a player's screen hidden until they say that they have the device. */
export function HandOver({
  to,
  footer,
  children,
}: {
  to: Identity;
  footer: ReactNode;
  children: ReactNode;
}): ReactNode {
  const t = useTranslator();
  const [unveiled, unveil] = useUnveiled();
  const heading = useRef<HTMLHeadingElement>(null);
  useStrayFocus(unveiled ? null : "veiled", () => heading.current);
  if (unveiled) return children;

  const name = playerName(t, to);
  return (
    <div className="mx-auto flex min-h-[calc(100svh-4rem)] max-w-sm flex-col items-center justify-center gap-4 px-4 py-6 text-center">
      <Emblem player={to} className="size-[88px]" />
      <h1
        ref={heading}
        tabIndex={-1}
        className="text-4xl font-bold tracking-tight wrap-anywhere outline-none"
      >
        {t("local.passTo", { name })}
      </h1>
      <p className="wrap-anywhere text-soft">{t("local.nothingShown", { name })}</p>
      <Button
        tone="primary"
        size="large"
        className="arrive mt-6 w-full wrap-anywhere"
        onClick={unveil}
      >
        {t("local.iAm", { name })}
      </Button>
      {footer}
    </div>
  );
}
