"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";
import { api } from "@/lib/client/api";
import { isolated } from "@/lib/protocol/visible-text";
import type { TournamentSummary } from "@/lib/server/features/tournaments/schemas";
import { MeasureButton, MeasureDialog } from "./measure-controls";

export function UnlistGameButton({ id, isListed }: { id: string; isListed: boolean }): ReactNode {
  const t = useTranslator();
  return (
    <MeasureButton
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
      <MeasureDialog
        label={t("admin.rename")}
        title={t("admin.renameTitle", { name: isolated(name) })}
        send={({ name: wanted = "" }) =>
          tournament.name.$post({ param: { id }, json: { name: wanted } })
        }
      >
        {(problem) => (
          <Field name="name" label={t("admin.newName")} autoComplete="off" problem={problem} />
        )}
      </MeasureDialog>
      {listed && (
        <MeasureButton
          label={t("admin.unlist")}
          send={() => tournament.unlist.$post({ param: { id } })}
        />
      )}
      {phase !== "over" && (
        <MeasureDialog
          label={t("organiser.cancel")}
          title={t("organiser.cancelTitle")}
          isGrave
          send={() => api.tournaments[":id"].$delete({ param: { id }, json: {} })}
        >
          {() => <p className="text-soft">{t("organiser.cancelEffect")}</p>}
        </MeasureDialog>
      )}
    </>
  );
}
