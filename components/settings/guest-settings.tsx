"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { submitTo } from "@/lib/client/api";
import type { ShareAddress } from "@/lib/protocol/site";
import { ContinueElsewhere } from "../auth/continue-elsewhere";
import { Section } from "../ui/article";
import { ButtonLink } from "../ui/button-link";
import { Field } from "../ui/field";
import { Form } from "../ui/form";

export function GuestSettings({
  name,
  address,
}: {
  name: string;
  address: ShareAddress;
}): ReactNode {
  const router = useRouter();
  return (
    <>
      <Section title="Your name" lead="Others see it, marked as a guest’s.">
        <Form
          submitLabel="Save name"
          success="Your name is saved."
          onSubmit={(fields) => submitTo("POST", "/me/name", fields, () => router.refresh())}
        >
          {(problem) => (
            <Field
              name="name"
              label="Display name"
              autoComplete="nickname"
              defaultValue={name}
              problem={problem}
            />
          )}
        </Form>
      </Section>
      <Section title="Keep your games" lead="A guest lives in this browser alone.">
        <ButtonLink href="/signup">Sign up</ButtonLink>
        <ContinueElsewhere address={address} path="/" />
      </Section>
    </>
  );
}
