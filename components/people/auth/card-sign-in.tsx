"use client";

import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { loadPage } from "@/lib/client/load-page";
import { stopPush } from "@/lib/client/push";
import { signInWith } from "@/lib/client/sign-in";
import { forgetPlayer } from "@/lib/client/sign-out";
import { useAction } from "@/lib/client/use-action";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Identity } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import { playerName } from "@/lib/words/names";
/** A scanned card signs in at once, unless that would put out a guest or an account. */
export function CardSignIn({ current }: { current: Identity | null }): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const [code, setCode] = useState("");
  const needsConsent = current !== null && !isSheltered(current);

  const signIn = (typed: string): unknown =>
    run(async () => {
      const failure = await signInWith("card", { code: typed });
      if (failure) return { ...failure.error, field: "code" };
      if (current) {
        await stopPush();
        forgetPlayer();
      }
      await loadPage("/");
      return null;
    });

  const readScanned = useEffectEvent(() => {
    const scanned = location.hash.slice(1);
    if (!scanned) return;
    // The next child must not find it by Back.
    history.replaceState(null, "", location.pathname);
    setCode(scanned);
    if (!needsConsent) signIn(scanned);
  });
  useEffect(() => {
    readScanned();
    window.addEventListener("hashchange", readScanned);
    return () => window.removeEventListener("hashchange", readScanned);
  }, []);

  return (
    <Panel title={t("shell.card")} lead={t("auth.cardLead")}>
      <form
        method="post"
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          signIn(code);
        }}
      >
        <Field
          name="code"
          label={t("auth.cardCode")}
          value={code}
          onChange={({ target }) => setCode(target.value)}
          disabled={!useHydrated()}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          dir="ltr"
          className="input font-mono text-xl! tracking-wider"
          problem={problem}
        />
        {needsConsent && (
          <p className="text-sm font-medium">
            {t(current.kind === "guest" ? "auth.cardReplacesGuest" : "auth.cardReplaces", {
              name: playerName(t, current),
            })}
          </p>
        )}
        <Button type="submit" tone="primary" disabled={busy}>
          {t("common.signIn")}
        </Button>
      </form>
      <Link href="/signin" className="link text-sm">
        {t("auth.noCard")}
      </Link>
    </Panel>
  );
}
