"use client";

import { type ReactNode, useState } from "react";
import { savePreference } from "@/lib/client/preferences";
import { signInWith } from "@/lib/client/sign-in";
import { loadPage } from "@/lib/client/use-enter-game";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Problem } from "@/lib/protocol/errors";
import type { OutsideProvider } from "@/lib/protocol/site";
import { Form } from "../ui/form";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { ProblemText } from "../ui/problem-text";
import { count } from "../ui/words";
import { NameField } from "./name-field";
import { OutsideButtons } from "./outside-buttons";
import { PasswordField } from "./password-field";
import { withReturn } from "./return-path";

const OUTSIDE_FAILURE = { message: "That sign-in did not go through. Please try again." };

interface Props {
  readonly guestName: string | undefined;
  /** How many games that guest has. */
  readonly games: number;
  readonly next: string;
  readonly providers: readonly OutsideProvider[];
  /** Whether an outside provider has sent the visitor back without signing them in. */
  readonly failed: boolean;
}

export function SignInForm({ guestName, games, next, providers, failed }: Props): ReactNode {
  const [bringGames, setBringGames] = useState(true);
  const hydrated = useHydrated();

  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    savePreference("bringGames", bringGames ? "yes" : "no");
    const failure = await signInWith("password", fields);
    if (failure) return { ...failure.error, field: "password" };
    await loadPage(next);
    return null;
  }

  return (
    <Panel title="Sign in">
      <ProblemText problem={failed ? OUTSIDE_FAILURE : null} />
      {games > 0 && (
        <label className="flex gap-3 rounded-lg bg-sea/60 p-3 text-[0.9375rem]">
          <input
            type="checkbox"
            className="size-6 shrink-0"
            disabled={!hydrated}
            checked={bringGames}
            onChange={(event) => setBringGames(event.target.checked)}
          />
          <span>
            Bring along {count(games, "game")} played as <bdi>{guestName}</bdi>
            {!bringGames && <b className="block">This browser will lose them, running ones too.</b>}
          </span>
        </label>
      )}
      <Form submitLabel="Sign in" onSubmit={submit}>
        {(problem) => (
          <>
            <NameField />
            <PasswordField problem={problem} />
          </>
        )}
      </Form>
      <OutsideButtons providers={providers} next={next} bringGames={bringGames} />
      <p className="flex flex-wrap justify-between gap-2 text-sm text-soft">
        <Link className="link" href={withReturn("/signup", next)}>
          Sign up
        </Link>
        <Link className="link" href={withReturn("/recover", next)}>
          Forgot your password?
        </Link>
      </p>
    </Panel>
  );
}
