"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Choice } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { PlayerLink } from "@/components/ui/player-name";
import { SendButton, SendDialog } from "@/components/ui/send-controls";
import { TimeOfDay } from "@/components/ui/time-of-day";
import { api } from "@/lib/client/api";
import { isolated } from "@/lib/protocol/visible-text";
import { LONGEST_REASON } from "@/lib/server/features/moderation/protocol";
import type { Subject } from "@/lib/server/features/moderation/schemas";
import { labels, roughDuration } from "@/lib/words/formats";
import { playerName } from "@/lib/words/names";

const MUTE_HOURS = [2, 24, 7 * 24, 30 * 24];

export function SubjectSummary({ subject }: { subject: Subject }): ReactNode {
  const t = useTranslator();
  const { kind, handle, name, isAdmin, owner, reports, banReason, mutedUntil } = subject;
  return (
    <div className="min-w-0 wrap-anywhere">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <PlayerLink player={subject} isKnown />
        <span className="text-sm text-soft">
          {labels(
            kind !== "deleted" && handle !== name && handle,
            isAdmin && t("admin.isAdmin"),
            owner && t("admin.owner", { owner }),
            reports > 0 && t("admin.reports", { reports }),
          )}
        </span>
      </p>
      <div role="status" className="text-sm font-medium text-danger">
        {banReason && <p>{t("admin.banned", { reason: isolated(banReason) })}</p>}
        {mutedUntil && (
          <p>{t.rich("admin.mutedUntil", { time: () => <TimeOfDay time={mutedUntil} /> })}</p>
        )}
      </div>
    </div>
  );
}

export function SubjectTools({ subject }: { subject: Subject }): ReactNode {
  const t = useTranslator();
  const [hours, setHours] = useState(24);
  const name = { name: playerName(t, subject) };
  const user = api.admin.users[":handle"];
  const param = { handle: subject.handle };
  if (subject.isAdmin || subject.kind === "deleted") return null;
  return (
    <>
      <SendDialog
        label={t("admin.rename")}
        title={t("admin.renameTitle", name)}
        send={({ name: wanted = "" }) => user.name.$post({ param, json: { name: wanted } })}
      >
        {(problem) => (
          <Field
            name="name"
            label={t("admin.newName")}
            hint={subject.kind === "account" ? t("admin.renameHint") : undefined}
            autoComplete="off"
            problem={problem}
          />
        )}
      </SendDialog>
      {subject.mutedUntil ? (
        <SendButton label={t("admin.unmute")} send={() => user.mute.$delete({ param })} />
      ) : (
        <SendDialog
          label={t("admin.mute")}
          title={t("admin.muteTitle", name)}
          send={() => user.mute.$post({ param, json: { hours } })}
        >
          {() => (
            <Choice
              legend={t("admin.muteFor")}
              options={MUTE_HOURS.map((value) => ({
                value,
                label: roughDuration(t, value * 3600),
              }))}
              value={hours}
              onChange={setHours}
            />
          )}
        </SendDialog>
      )}
      {subject.banReason ? (
        <SendButton label={t("admin.unban")} send={() => user.ban.$delete({ param })} />
      ) : (
        <SendDialog
          label={t("admin.ban")}
          title={t("admin.banTitle", name)}
          isGrave
          send={({ reason = "" }) => user.ban.$post({ param, json: { reason } })}
        >
          {(problem) => (
            <>
              <p className="text-soft">{t("admin.banLead")}</p>
              <Field
                name="reason"
                label={t("admin.banReason")}
                hint={t("admin.banHint")}
                maxLength={LONGEST_REASON}
                autoComplete="off"
                dir="auto"
                problem={problem}
              />
            </>
          )}
        </SendDialog>
      )}
    </>
  );
}

export function CardsPermission({
  subject: { handle, mayMakeCards },
}: {
  subject: Subject;
}): ReactNode {
  const t = useTranslator();
  return (
    <SendButton
      label={t(mayMakeCards ? "admin.forbidCards" : "admin.allowCards")}
      send={() =>
        api.admin.users[":handle"].cards.$post({
          param: { handle },
          json: { allowed: !mayMakeCards },
        })
      }
    />
  );
}
