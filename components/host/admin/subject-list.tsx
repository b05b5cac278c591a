import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { buttonClass } from "@/components/ui/button-style";
import { Pager } from "@/components/ui/pager";
import type { Page } from "@/lib/protocol/site";
import type { Subject } from "@/lib/server/features/moderation/schemas";
import { CardsPermission, SubjectSummary, SubjectTools } from "./subject-tools";

export function SubjectList({
  name,
  subjects,
}: {
  name: string;
  subjects: Page<Subject>;
}): ReactNode {
  const t = useTranslator();
  return (
    <div className="flex flex-col gap-3">
      <form className="flex gap-2">
        <input type="hidden" name="tab" value="players" />
        <input
          type="search"
          name="name"
          defaultValue={name}
          maxLength={40}
          aria-label={t("admin.find")}
          placeholder={t("admin.find")}
          className="input w-0 flex-1"
        />
        <button type="submit" className={buttonClass({})}>
          {t("admin.search")}
        </button>
      </form>
      {!name && <h2 className="eyebrow">{t("admin.watched")}</h2>}
      {subjects.items.length === 0 && <p className="text-soft">{t("admin.nobody")}</p>}
      <ul className="flex flex-col gap-2">
        {subjects.items.map((subject) => (
          <SubjectRow key={subject.handle} subject={subject} />
        ))}
      </ul>
      <Pager page={subjects} query={{ tab: "players", name }} />
    </div>
  );
}

export function MemberList({
  members,
  membersOnly,
}: {
  members: Page<Subject>;
  membersOnly: boolean;
}): ReactNode {
  const t = useTranslator();
  return (
    <Section
      title={t("admin.tab.members")}
      lead={t(membersOnly ? "admin.membersLead" : "admin.openSite")}
    >
      <ul className="flex flex-col gap-2">
        {members.items.map((member) => (
          <SubjectRow key={member.handle} subject={member}>
            {membersOnly && member.kind === "account" && !member.isAdmin && (
              <CardsPermission subject={member} />
            )}
          </SubjectRow>
        ))}
      </ul>
      <Pager page={members} query={{ tab: "members" }} />
    </Section>
  );
}

function SubjectRow({ subject, children }: { subject: Subject; children?: ReactNode }): ReactNode {
  return (
    <li className="card flex flex-wrap items-center justify-between gap-2 px-4 py-3">
      <SubjectSummary subject={subject} />
      <div className="flex flex-wrap gap-2">
        {children}
        <SubjectTools subject={subject} />
      </div>
    </li>
  );
}
