"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { Emblem } from "@/components/ui/emblem";
import { ProblemText } from "@/components/ui/problem-text";
import { api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { EmblemChoice } from "@/lib/protocol/emblems";
import { EMBLEM_COLOURS, EMBLEMS, emblemOf, flagOf } from "@/lib/protocol/emblems";
import type { Identity } from "@/lib/protocol/players";

export function EmblemSettings({ me }: { me: Identity }): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const saved = emblemOf(me.flag);
  const [choice, choose] = useState(saved);
  const { busy, problem, run } = useAction();

  const labelled = (change: Partial<EmblemChoice>, name: string): ReactNode => (
    <>
      <Emblem
        player={{ ...me, flag: flagOf({ ...choice, ...change }) }}
        className="-mx-2.5 size-7"
      />
      <span className="sr-only">{name}</span>
    </>
  );

  return (
    <Section title={t("emblem.title")} lead={t("emblem.lead")}>
      <Choice
        legend={t("emblem.picture")}
        options={EMBLEMS.map((emblem) => ({
          value: emblem,
          label: labelled({ emblem }, t(`emblem.name.${emblem}`)),
        }))}
        value={choice.emblem}
        onChange={(emblem) => choose({ ...choice, emblem })}
      />
      <Choice
        legend={t("emblem.colour")}
        options={EMBLEM_COLOURS.map((colour) => ({
          value: colour,
          label: labelled({ colour }, t(`emblem.shade.${colour}`)),
        }))}
        value={choice.colour}
        onChange={(colour) => choose({ ...choice, colour })}
      />
      <ProblemText problem={problem} />
      <Button
        className="self-start"
        disabled={busy || flagOf(choice) === flagOf(saved)}
        onClick={() =>
          run(() => submitTo(api.me.emblem.$post({ json: choice }), () => router.refresh()))
        }
      >
        {t("emblem.use")}
      </Button>
    </Section>
  );
}
