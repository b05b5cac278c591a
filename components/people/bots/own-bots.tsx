"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { CopyField } from "@/components/ui/copy-field";
import { DialogButton } from "@/components/ui/dialog-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PlayerLink } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { When } from "@/components/ui/when";
import { answerTo, api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import type { OwnBot } from "@/lib/server/features/bots/schemas";

interface Props {
  /** Null for a visitor who has no account. */
  readonly bots: readonly OwnBot[] | null;
  readonly origin: string;
}

export function OwnBots({ bots, origin }: Props): ReactNode {
  const t = useTranslator();
  return (
    <Section title={t("bots.yours")} lead={t("bots.yoursLead")}>
      {bots?.map((bot) => (
        <BotCard key={bot.handle} bot={bot} origin={origin} />
      ))}
      {bots?.length === 0 && <p>{t("bots.none")}</p>}
      {bots ? (
        <DialogButton label={t("bots.make")} title={t("bots.make")} className="self-start">
          <TokenForm
            origin={origin}
            issue={(name) => answerTo(api.me.bots.$post({ json: { name } }))}
            field="name"
            label={t("bots.name")}
            submitLabel={t("bots.makeIt")}
          />
        </DialogButton>
      ) : (
        <ButtonLink href="/signin?next=/bots" className="self-start">
          {t("bots.signIn")}
        </ButtonLink>
      )}
    </Section>
  );
}

function BotCard({ bot, origin }: { bot: OwnBot; origin: string }): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const param = { name: bot.handle };
  const refresh = (): void => router.refresh();
  return (
    <div className="card flex flex-col gap-1 px-4 py-3">
      <div className="flex flex-wrap items-center gap-2 *:first:me-auto">
        <PlayerLink player={bot} />
        <DialogButton
          size="small"
          label={t("bots.newToken")}
          title={t("bots.newTokenFor", { name: bot.name })}
        >
          <TokenForm
            origin={origin}
            issue={(label) =>
              answerTo(api.me.bots[":name"].tokens.$post({ param, json: { label } }))
            }
            field="label"
            label={t("bots.tokenPurpose")}
            submitLabel={t("bots.makeToken")}
          />
        </DialogButton>
        <DialogButton
          size="small"
          label={t("bots.delete")}
          title={t("bots.deleteTitle", { name: bot.name })}
        >
          <Form
            submitLabel={t("bots.deleteForGood")}
            tone="danger"
            onSubmit={() => submitTo(api.me.bots[":name"].$delete({ param }), refresh)}
          >
            {() => <p className="text-soft">{t("bots.deleteWarning")}</p>}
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
            aria-label={t("bots.revokeToken", { label })}
            disabled={busy}
            onClick={() =>
              run(() => submitTo(api.me.tokens[":id"].$delete({ param: { id } }), refresh))
            }
          >
            {t("bots.revoke")}
          </Button>
        </div>
      ))}
      <ProblemText problem={problem} />
    </div>
  );
}

interface TokenFormProps {
  readonly origin: string;
  readonly issue: (text: string) => Promise<{ token: string } | Failure>;
  readonly field: string;
  readonly label: string;
  readonly submitLabel: string;
}

function TokenForm({ origin, issue, field, label, submitLabel }: TokenFormProps): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const [token, setToken] = useState<string | null>(null);
  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    const answer = await issue(fields[field] ?? "");
    if (isFailure(answer)) return answer.error;
    setToken(answer.token);
    router.refresh();
    return null;
  }
  if (token) {
    return (
      <>
        <p className="text-soft">
          {t.rich("bots.tokenShownOnce", { code: (text) => <code>{text}</code> })}
        </p>
        <CopyField label={t("bots.token")} value={token} wraps shownOnce />
        <p className="text-soft">{t("bots.tokenTrial")}</p>
        <CopyField
          label={t("bots.runTrial")}
          value={`BATTLESHIP_TOKEN=${token} npx --no -- battleship trial ${origin} --program "python3 hunter.py"`}
          wraps
        />
        <p className="text-soft">{t("bots.tokenExample")}</p>
        <CopyField
          label={t("bots.runWithToken")}
          value={`curl -O ${origin}/examples/bot.mjs && TOKEN=${token} node bot.mjs ${origin}`}
          wraps
        />
      </>
    );
  }
  return (
    <Form submitLabel={submitLabel} onSubmit={submit}>
      {(problem) => <Field name={field} label={label} autoComplete="off" problem={problem} />}
    </Form>
  );
}
