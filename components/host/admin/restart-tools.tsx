"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Choice } from "@/components/ui/choice";
import { SendButton } from "@/components/ui/send-controls";
import { TimeOfDay } from "@/components/ui/time-of-day";
import { api } from "@/lib/client/api";

const MINUTES = [1, 5, 15, 60];

export function RestartTools({ at }: { at: number | null }): ReactNode {
  const t = useTranslator();
  const [minutes, setMinutes] = useState(5);
  return (
    <div className="flex flex-col items-start gap-3">
      {at === null ? (
        <Choice
          legend={t("admin.restartIn")}
          options={MINUTES.map((value) => ({
            value,
            label: t("common.minutes", { minutes: value }),
          }))}
          value={minutes}
          onChange={setMinutes}
        />
      ) : (
        <p>
          {t.rich("admin.announced", {
            time: () => <TimeOfDay time={at} className="text-base! text-ink!" />,
          })}
        </p>
      )}
      <SendButton
        size="normal"
        label={t(at === null ? "admin.announce" : "admin.takeBack")}
        send={() =>
          at === null
            ? api.admin.restart.$post({ json: { minutes } })
            : api.admin.restart.$delete({ json: {} })
        }
      />
    </div>
  );
}
