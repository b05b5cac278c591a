"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { SendButton } from "@/components/ui/send-controls";
import { ShareLink } from "@/components/ui/share-link";
import { TimeLeft } from "@/components/ui/time-left";
import { api, submitTo } from "@/lib/client/api";
import type { Problem } from "@/lib/protocol/errors";
import type { ShareAddress } from "@/lib/protocol/site";
import {
  INVITATION_DAYS,
  INVITATION_USES,
  invitationPath,
  LONGEST_NOTE,
} from "@/lib/server/features/invitations/protocol";
import type { Invitation } from "@/lib/server/features/invitations/schemas";
export function Invitations({
  invitations,
  address,
}: {
  invitations: readonly Invitation[];
  address: ShareAddress;
}): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const [made, setMade] = useState<{ id: string; code: string } | null>(null);

  const make = ({ note, uses }: Record<string, string>): Promise<Problem | null> =>
    submitTo(api.admin.invitations.$post({ json: { note, uses: Number(uses) } }), (answer) => {
      setMade(answer);
      router.refresh();
    });

  return (
    <Section
      title={t("admin.invitations")}
      lead={t("admin.invitationsLead", { days: INVITATION_DAYS })}
    >
      <Form submitLabel={t("admin.invite")} success={t("admin.invitationMade")} onSubmit={make}>
        {(problem) => (
          <div className="flex flex-wrap gap-3 *:min-w-0 *:flex-[1_1_10rem]">
            <Field
              name="note"
              label={t("admin.invitationFor")}
              required={false}
              maxLength={LONGEST_NOTE}
              autoComplete="off"
              dir="auto"
              problem={problem}
            />
            <Field
              name="uses"
              label={t("admin.invitationUses")}
              type="number"
              defaultValue={1}
              {...INVITATION_USES}
              problem={problem}
            />
          </div>
        )}
      </Form>
      {made && invitations.some(({ id }) => id === made.id) && (
        <ShareLink
          label={t("admin.invitationLink")}
          address={address}
          path={invitationPath(made.code)}
        />
      )}
      <ul className="card divide-y divide-line px-4 empty:hidden">
        {invitations.map(({ id, note, usesLeft, expiresAt }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-2 py-2">
            <p className="min-w-0 wrap-anywhere">
              <bdi className="font-semibold">{note}</bdi>{" "}
              <span className="text-sm text-soft">
                {t("admin.usesLeft", { uses: usesLeft })} · <TimeLeft deadline={expiresAt} />
              </span>
            </p>
            <SendButton
              label={t("admin.revoke")}
              send={() => api.admin.invitations[":id"].$delete({ param: { id } })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
