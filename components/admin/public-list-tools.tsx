"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { Field } from "@/components/ui/field";
import { api } from "@/lib/client/api";
import { isolated } from "@/lib/protocol/visible-text";
import { MeasureButton, MeasureDialog } from "./measure-controls";

export function UnlistGameButton({ id }: { id: string }): ReactNode {
  const t = useWords();
  return (
    <MeasureButton
      label={t("admin.unlist")}
      doneLabel={t("admin.unlisted")}
      send={() => api.admin.games[":id"].unlist.$post({ param: { id } })}
    />
  );
}

export function TournamentTools({ id, name }: { id: string; name: string }): ReactNode {
  const t = useWords();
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
      <MeasureButton
        label={t("admin.unlist")}
        send={() => tournament.unlist.$post({ param: { id } })}
      />
    </>
  );
}
