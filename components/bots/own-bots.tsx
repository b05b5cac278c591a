"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { Problem } from "@/lib/protocol/errors";
import type { OwnBot } from "@/lib/protocol/notices";
import { Section } from "../ui/article";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { CopyField } from "../ui/copy-field";
import { DialogButton } from "../ui/dialog-button";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { PlayerLink } from "../ui/player-name";
import { ProblemText } from "../ui/problem-text";
import { When } from "../ui/when";

const LEAD =
  "A bot with an account keeps its name and games, and earns a rating against other bots.";

interface Props {
  /** Null for a visitor who has no account. */
  readonly bots: readonly OwnBot[] | null;
  readonly origin: string;
}

export function OwnBots({ bots, origin }: Props): ReactNode {
  return (
    <Section title="Your bots" lead={LEAD}>
      {bots?.map((bot) => (
        <BotCard key={bot.handle} bot={bot} origin={origin} />
      ))}
      {bots?.length === 0 && <p>You have no bots yet.</p>}
      {bots ? (
        <DialogButton label="Make a bot" title="Make a bot" className="self-start">
          <TokenForm
            origin={origin}
            path="/me/bots"
            field="name"
            label="Bot name"
            submitLabel="Make the bot"
          />
        </DialogButton>
      ) : (
        <ButtonLink href="/signin?next=/bots" className="self-start">
          Sign in to make one
        </ButtonLink>
      )}
    </Section>
  );
}

function BotCard({ bot, origin }: { bot: OwnBot; origin: string }): ReactNode {
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const remove = (path: string): Promise<Problem | null> =>
    submitTo("DELETE", path, {}, () => router.refresh());
  return (
    <div className="card flex flex-col gap-1 px-4 py-3">
      <div className="flex flex-wrap items-center gap-2 *:first:mr-auto">
        <PlayerLink player={bot} />
        <DialogButton size="small" label="New token" title={`New token for ${bot.name}`}>
          <TokenForm
            origin={origin}
            path={`/me/bots/${bot.handle}/tokens`}
            field="label"
            label="What it is for"
            submitLabel="Make the token"
          />
        </DialogButton>
        <DialogButton size="small" label="Delete" title={`Delete ${bot.name}?`}>
          <Form
            submitLabel="Delete for good"
            tone="danger"
            onSubmit={() => remove(`/me/bots/${bot.handle}`)}
          >
            {() => <p className="text-soft">Its name, tokens and ratings are erased.</p>}
          </Form>
        </DialogButton>
      </div>
      {bot.tokens.map(({ id, label, createdAt }) => (
        <div key={id} className="flex items-center justify-between gap-2 text-sm">
          <span className="wrap-anywhere">
            {label} · <When time={createdAt} />
          </span>
          <Button
            tone="quiet"
            size="small"
            aria-label={`Revoke ${label}`}
            disabled={busy}
            onClick={() => run(() => remove(`/me/tokens/${id}`))}
          >
            Revoke
          </Button>
        </div>
      ))}
      <ProblemText problem={problem} />
    </div>
  );
}

interface TokenFormProps {
  readonly origin: string;
  readonly path: string;
  readonly field: string;
  readonly label: string;
  readonly submitLabel: string;
}

function TokenForm({ origin, path, field, label, submitLabel }: TokenFormProps): ReactNode {
  const router = useRouter();
  const [token, setToken] = useState<string | null>(null);
  function show(answer: { token: string }): void {
    setToken(answer.token);
    router.refresh();
  }
  if (token) {
    return (
      <>
        <p className="text-soft">
          This token is shown only now. Send it as <code>Authorization: Bearer TOKEN</code>.
        </p>
        <CopyField label="Token" value={token} wraps shownOnce />
        <p className="text-soft">
          To bring the example bot online with it, paste this in a terminal:
        </p>
        <CopyField
          label="Run bot.mjs with the token"
          value={`curl -O ${origin}/examples/bot.mjs && TOKEN=${token} node bot.mjs ${origin}`}
          wraps
        />
      </>
    );
  }
  return (
    <Form submitLabel={submitLabel} onSubmit={(fields) => submitTo("POST", path, fields, show)}>
      {(problem) => <Field name={field} label={label} autoComplete="off" problem={problem} />}
    </Form>
  );
}
