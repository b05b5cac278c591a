"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { DialogButton } from "@/components/ui/dialog-button";
import { ProblemText } from "@/components/ui/problem-text";
import { ShareLink } from "@/components/ui/share-link";
import { answerTo, api } from "@/lib/client/api";
import { type Failure, isFailure } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import { withReturn } from "./return-path";

interface Props {
  readonly address: ShareAddress;
  /** The page that the link leads to. */
  readonly path: string;
  /** Named in the link, so that the other browser can say what a switch would cost. */
  readonly guest: Identity;
}

/** For guests, whose identity is otherwise stuck in one browser, often a chat app's own. */
export function ContinueElsewhere(props: Props): ReactNode {
  const t = useTranslator();
  const title = t("privateLink.title");
  return (
    <DialogButton tone="quiet" size="small" label={title} title={title}>
      <p className="text-soft">{t("privateLink.warning")}</p>
      <PrivateLink {...props} />
    </DialogButton>
  );
}

function PrivateLink({ address, path, guest }: Props): ReactNode {
  const t = useTranslator();
  const [answer, setAnswer] = useState<{ secret: string } | Failure | null>(null);
  useEffect(() => {
    void answerTo(api.me.links.$post()).then(setAnswer);
  }, []);
  if (!answer) return <p className="h-24 text-soft">{t("privateLink.making")}</p>;
  if (isFailure(answer)) return <ProblemText problem={answer.error} />;
  // After the #, the secret is never sent to a server or written to its logs.
  const page = withReturn("/continue", path);
  const linkPath = `${page}${page.includes("?") ? "&" : "?"}as=${guest.handle}#${answer.secret}`;
  return <ShareLink label={t("privateLink.label")} address={address} path={linkPath} />;
}
