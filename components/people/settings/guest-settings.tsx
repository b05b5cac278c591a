"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { ButtonLink } from "@/components/ui/button-link";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { api, submitTo } from "@/lib/client/api";
import type { Identity } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import { displayName, storedName } from "@/lib/words/names";
import { ContinueElsewhere } from "../auth/continue-elsewhere";

export function GuestSettings({
  guest,
  address,
}: {
  guest: Identity;
  address: ShareAddress;
}): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  return (
    <>
      <Section title={t("settings.name")} lead={t("settings.nameLead")}>
        <Form
          submitLabel={t("settings.saveName")}
          success={t("settings.nameSaved")}
          onSubmit={({ name = "" }) =>
            submitTo(api.me.name.$post({ json: { name: storedName(t, name) } }), () =>
              router.refresh(),
            )
          }
        >
          {(problem) => (
            <Field
              name="name"
              label={t("settings.displayName")}
              autoComplete="nickname"
              defaultValue={displayName(t, guest)}
              problem={problem}
            />
          )}
        </Form>
      </Section>
      <Section title={t("settings.keep")} lead={t("settings.keepLead")}>
        <ButtonLink href="/signup">{t("common.signUp")}</ButtonLink>
        <ContinueElsewhere address={address} path="/" guest={guest} />
      </Section>
    </>
  );
}
