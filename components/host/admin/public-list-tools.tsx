"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";
import { SendButton, SendDialog } from "@/components/ui/send-controls";
import { api } from "@/lib/client/api";
import { isolated } from "@/lib/protocol/visible-text";
import type { TournamentSummary } from "@/lib/server/features/tournaments/schemas";

export function UnlistGameButton({ id, isListed }: { id: string; isListed: boolean }): ReactNode {
  const t = useTranslator();
  return (
    <SendButton
      label={t("admin.unlist")}
      doneLabel={t("admin.unlisted")}
      wasDone={!isListed}
      send={() => api.admin.games[":id"].unlist.$post({ param: { id } })}
    />
  );
}

export function TournamentTools({ id, name, listed, phase }: TournamentSummary): ReactNode {
  const t = useTranslator();
  const tournament = api.admin.tournaments[":id"];
  return (
    <>
      <SendDialog
        label={t("admin.rename")}
        title={t("admin.renameTitle", { name: isolated(name) })}
        send={({ name: wanted = "" }) =>
          tournament.name.$post({ param: { id }, json: { name: wanted } })
        }
      >
        {(problem) => (
          <Field name="name" label={t("admin.newName")} autoComplete="off" problem={problem} />
        )}
      </SendDialog>
      {listed && (
        <SendButton
          label={t("admin.unlist")}
          send={() => tournament.unlist.$post({ param: { id } })}
        />
      )}
      {phase !== "over" && (
        <SendDialog
          label={t("organiser.cancel")}
          title={t("organiser.cancelTitle")}
          isGrave
          send={() => api.tournaments[":id"].$delete({ param: { id }, json: {} })}
        >
          {() => <p className="text-soft">{t("organiser.cancelEffect")}</p>}
        </SendDialog>
      )}
    </>
  );
}
