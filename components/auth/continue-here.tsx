"use client";

import type { ReactNode } from "react";
import { signInWith } from "@/lib/client/sign-in";
import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/rules";
import { Form } from "../ui/form";
import { Panel } from "../ui/panel";

/** It takes a press, so that neither a link preview nor a stray click changes who is signed in. */
export function ContinueHere({ me, next }: { me: Identity | null; next: string }): ReactNode {
  async function submit(): Promise<Problem | null> {
    const failure = await signInWith("link", { secret: location.hash.slice(1) });
    // Replacing the page keeps the secret out of Back.
    if (!failure) location.replace(next);
    return failure?.error ?? null;
  }

  return (
    <Panel title="Continue in this browser" lead="This private link brings your games here.">
      <Form submitLabel="Continue here" onSubmit={submit}>
        {() =>
          me && (
            <p className="text-sm text-soft">
              This browser now plays as <b>{me.name}</b>. It will switch to the link’s guest.
            </p>
          )
        }
      </Form>
    </Panel>
  );
}
