"use client";

import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ProblemText } from "@/components/ui/problem-text";
import { ShareLink } from "@/components/ui/share-link";
import { answerTo, api } from "@/lib/client/api";
import type { Failure } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";
import type { ShareAddress } from "@/lib/protocol/site";

export function PersonalLink({ address }: { address: ShareAddress }): ReactNode {
  const t = useTranslator();
  const [answer, setAnswer] = useState<{ code: string } | Failure | null>(null);
  const ask = (replace: boolean): Promise<void> =>
    answerTo(api.me["friend-link"].$post({ json: { replace } })).then(setAnswer);
  const askAtFirst = useEffectEvent(() => ask(false));
  useEffect(() => void askAtFirst(), []);

  if (!answer) return <p className="h-24 text-soft">{t("privateLink.making")}</p>;
  if (isFailure(answer)) return <ProblemText problem={answer.error} />;
  return (
    <>
      <p className="text-soft">{t("people.linkLead")}</p>
      <ShareLink label={t("people.link")} address={address} path={`/friends/${answer.code}`} />
      <Button tone="quiet" size="small" onClick={() => ask(true)}>
        {t("people.replaceLink")}
      </Button>
    </>
  );
}
