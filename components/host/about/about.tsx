import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Article, Section } from "@/components/ui/article";
import { Link } from "@/components/ui/link";
import { isolated } from "@/lib/protocol/visible-text";
import { ACTIONS_KEPT_DAYS, REPORTS_KEPT_DAYS } from "@/lib/server/features/moderation/protocol";

const RULES = ["kind", "private", "fair", "bots", "admins"] as const;
const STORED = ["visitor", "player", "groups", "games", "chat", "reports", "backups"] as const;

interface Props {
  readonly site: string;
  readonly contact: string | undefined;
  readonly houseRules: string | undefined;
  readonly backupsKept: number;
  readonly version: string;
}

export function About({ site, contact, houseRules, backupsKept, version }: Props): ReactNode {
  const t = useTranslator();
  const periods = {
    reportDays: REPORTS_KEPT_DAYS,
    actionDays: ACTIONS_KEPT_DAYS,
    keep: backupsKept,
  };
  return (
    <Article title={t("about.title", { site: isolated(site) })} lead={t("about.lead")}>
      <Section title={t("about.contact")}>
        <p className="wrap-anywhere">
          {contact ? <Contact text={contact} /> : t("about.noContact")}
        </p>
      </Section>
      <Section title={t("about.rules")}>
        <ul className="flex list-disc flex-col gap-1.5 ps-5">
          {RULES.map((rule) => (
            <li key={rule}>{t(`about.rule.${rule}`)}</li>
          ))}
        </ul>
        {houseRules && (
          <p dir="auto" className="card p-4 wrap-anywhere whitespace-pre-line">
            {houseRules}
          </p>
        )}
      </Section>
      <Section title={t("about.stored")}>
        <dl className="grid gap-x-6 sm:grid-cols-[9rem_1fr] sm:gap-y-3">
          {STORED.map((kind) => (
            <div key={kind} className="contents">
              <dt className="font-semibold">{t(`about.what.${kind}`)}</dt>
              <dd className="max-sm:mb-3">{t(`about.kept.${kind}`, periods)}</dd>
            </div>
          ))}
        </dl>
        <p>
          {t.rich("about.yourData", {
            settings: (words) => (
              <Link href="/settings" className="link underline">
                {words}
              </Link>
            ),
          })}
        </p>
      </Section>
      <p className="text-sm text-soft">{t("about.version", { version })}</p>
    </Article>
  );
}

/** An email address or a web address becomes a link. */
function Contact({ text }: { text: string }): ReactNode {
  const isEmail = /^[^\s@:]+@[^\s@]+$/.test(text);
  if (!isEmail && !/^(https?:\/\/|mailto:)\S+$/i.test(text)) return <bdi>{text}</bdi>;
  return (
    <a href={isEmail ? `mailto:${text}` : text} className="link">
      <bdi>{text.replace(/^mailto:/i, "")}</bdi>
    </a>
  );
}
