"use client";

import { type ReactNode, useEffect, useState } from "react";
import { callApi, isFailure } from "@/lib/client/api";
import type { Failure } from "@/lib/protocol/errors";
import type { ShareAddress } from "@/lib/protocol/site";
import { DialogButton } from "../ui/dialog-button";
import { ProblemText } from "../ui/problem-text";
import { ShareLink } from "../ui/share-link";
import { withReturn } from "./return-path";

interface Props {
  readonly address: ShareAddress;
  /** The page that the link leads to. */
  readonly path: string;
}

/** For guests, whose identity is otherwise stuck in one browser, often a chat app's own. */
export function ContinueElsewhere(props: Props): ReactNode {
  const title = "Continue in another browser";
  return (
    <DialogButton tone="quiet" size="small" label={title} title={title}>
      <p className="text-soft">
        Open this link there within a day. Keep it private: whoever has it can play as you and see
        your ships.
      </p>
      <PrivateLink {...props} />
    </DialogButton>
  );
}

function PrivateLink({ address, path }: Props): ReactNode {
  const [answer, setAnswer] = useState<{ secret: string } | Failure | null>(null);
  useEffect(() => {
    void callApi<{ secret: string }>("POST", "/me/links").then(setAnswer);
  }, []);
  if (!answer) return <p className="h-24 text-soft">Making your link…</p>;
  if (isFailure(answer)) return <ProblemText problem={answer.error} />;
  // After the #, the secret is never sent to a server or written to its logs.
  const linkPath = `${withReturn("/continue", path)}#${answer.secret}`;
  return <ShareLink label="Private link" address={address} path={linkPath} />;
}
