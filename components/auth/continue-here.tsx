"use client";

import type { ReactNode } from "react";
import { signInWith } from "@/lib/client/sign-in";
import type { Problem } from "@/lib/protocol/errors";
import type { GuestGames } from "@/lib/protocol/site";
import type { Identity } from "@/lib/rules";
import { Form } from "../ui/form";
import { Panel } from "../ui/panel";
import { BringGames } from "./bring-games";

interface Props {
  readonly me: Identity | null;
  readonly guest: GuestGames | null;
  readonly next: string;
}

/** It takes a press, so that neither a link preview nor a stray click changes who is signed in. */
export function ContinueHere({ me, guest, next }: Props): ReactNode {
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
            <>
              <p className="text-sm text-soft">
                This browser now plays as <bdi className="font-bold">{me.name}</bdi>. It will switch
                to the link’s guest.
              </p>
              <BringGames guest={guest} />
            </>
          )
        }
      </Form>
    </Panel>
  );
}
