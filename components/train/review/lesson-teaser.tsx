import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Figure } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { LESSON_KINDS, type Performance } from "@/lib/protocol/review";
import { percent, signed } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";

/** A player's figures from a review that is still being made, or could not be. */
export type Coaching = Performance | "pending" | "failed";

/** The one lesson on a result. It has room for any of its sentences, so nothing moves as one arrives. */
export function LessonTeaser({ coaching, href }: { coaching: Coaching; href: string }): ReactNode {
  const t = useTranslator();
  const state =
    typeof coaching === "string" ? coaching : (coaching.lessons[0]?.kind ?? "faultless");
  const texts = {
    ...Object.fromEntries(LESSON_KINDS.map((kind) => [kind, t(`lesson.${kind}.advice`)])),
    pending: t("result.pending"),
    failed: t("result.failed"),
    faultless: t("result.faultless"),
  };
  const hasLesson = LESSON_KINDS.some((kind) => kind === state);
  return (
    <section
      aria-label={t("result.lesson")}
      aria-busy={state === "pending"}
      className="result-box px-3.5 py-2.5"
    >
      <h2 className="eyebrow">{t("result.lesson")}</h2>
      <div className="mt-0.5 grid text-[0.9375rem]/snug *:[grid-area:1/1]">
        {Object.entries(texts).map(([key, text]) => (
          <p key={key} className={key === state ? "" : "invisible"}>
            {text}{" "}
            <Link href={href} className={`link whitespace-nowrap ${hasLesson ? "" : "invisible"}`}>
              {t("result.showMe")}
            </Link>
          </p>
        ))}
      </div>
    </section>
  );
}

export function qualityFigure(t: Translator, coaching: Coaching): Figure {
  const quality = typeof coaching === "string" ? null : coaching.quality;
  return {
    label: t("result.quality"),
    value: quality === null ? blankFor(t, coaching) : percent(t, quality),
  };
}

export function luckFigure(t: Translator, coaching: Coaching): Figure {
  const value = typeof coaching === "string" ? blankFor(t, coaching) : signed(t, coaching.luck, 1);
  return { label: t("result.luck"), value };
}

function blankFor(t: Translator, coaching: Coaching): string {
  return coaching === "pending" ? t("result.coming") : t("result.unknown");
}
