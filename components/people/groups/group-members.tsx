"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { OneTapChallenge } from "@/components/people/friends/one-tap-challenge";
import { PersonRow } from "@/components/ui/person-row";
import { SendButton, SendDialog } from "@/components/ui/send-controls";
import { ShareLink } from "@/components/ui/share-link";
import { api } from "@/lib/client/api";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import type { GroupView, OwnGroups } from "@/lib/server/features/groups/schemas";
import { labels, sentences } from "@/lib/words/formats";
import { playerName } from "@/lib/words/names";
import type { Place } from "./member-tools";
import { MemberTools } from "./member-tools";

interface Props {
  readonly group: GroupView;
  readonly me: Identity;
  /** The others that the viewer leads. */
  readonly otherGroups: OwnGroups["groups"];
  readonly options: LobbyOptions;
  readonly address: ShareAddress;
  readonly membersOnly: boolean;
}

export function GroupMembers({
  group,
  me,
  otherGroups,
  options,
  address,
  membersOnly,
}: Props): ReactNode {
  const t = useTranslator();
  const { id, code, members, waiting, removed } = group;
  const route = api.groups[":id"].members[":handle"];
  const about = ({ handle }: Identity) => ({ param: { id, handle }, json: {} });
  const tools = (person: Identity, role: Place): ReactNode =>
    code && <MemberTools group={group} person={person} place={role} otherGroups={otherGroups} />;

  return (
    <>
      <PeopleList title={t("group.waiting")} lead={t("group.waitingLead")}>
        {waiting.map((person) => (
          <PersonRow
            key={person.handle}
            person={person}
            note={person.handle !== person.name && person.handle}
          >
            <SendButton
              tone="primary"
              label={t("group.letIn")}
              spokenLabel={labels(t("group.letIn"), playerName(t, person))}
              send={() => route.$post(about(person))}
            />
            <SendButton
              label={t("people.decline")}
              spokenLabel={labels(t("people.decline"), playerName(t, person))}
              send={() => route.$delete(about(person))}
            />
          </PersonRow>
        ))}
      </PeopleList>
      {code && (
        <section aria-label={t("group.invite")} className="card flex flex-col gap-2 p-4">
          <h2 className="eyebrow">{t("group.invite")}</h2>
          <p className="text-sm text-soft">
            {sentences(t("group.inviteLead"), membersOnly && t("group.needsInvitation"))}
          </p>
          <ShareLink label={t("group.link")} address={address} path={`/groups/join/${code}`} />
          <div className="flex flex-wrap items-center gap-3">
            <p className="text-sm text-soft">
              {t("group.code")}{" "}
              <b className="font-mono text-xl tracking-wider text-ink">
                <code>{code}</code>
              </b>
            </p>
            <SendDialog
              label={t("group.newCode")}
              title={t("group.newCode")}
              send={() => api.groups[":id"].code.$post({ param: { id } })}
            >
              {() => <p className="text-soft">{t("group.newCodeEffect")}</p>}
            </SendDialog>
          </div>
        </section>
      )}
      <PeopleList title={t("group.tab.members")}>
        {members.map((member) => (
          <PersonRow
            key={member.handle}
            person={member}
            isKnown
            online={member.online}
            note={labels(
              t(member.online ? "search.online" : "search.offline"),
              member.role === "leader" && t("group.leader"),
              isSheltered(member) && t("group.hasCard"),
            )}
          >
            {member.handle !== me.handle && !code && (
              <OneTapChallenge opponent={member} me={me} options={options} />
            )}
            {member.handle !== me.handle && tools(member, member.role)}
            {member.handle === me.handle && !isSheltered(me) && (
              <SendDialog
                label={t("group.leave")}
                title={t("group.leave")}
                isGrave
                leavesFor="/groups"
                send={() => route.$delete(about(me))}
              >
                {() => <p className="text-soft">{t("group.leaveEffect")}</p>}
              </SendDialog>
            )}
          </PersonRow>
        ))}
      </PeopleList>
      <PeopleList title={t("group.removed")} lead={t("group.removedLead")}>
        {removed.map((child) => (
          <PersonRow key={child.handle} person={child}>
            {tools(child, "removed")}
          </PersonRow>
        ))}
      </PeopleList>
    </>
  );
}

function PeopleList({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children: readonly ReactNode[];
}): ReactNode {
  if (children.length === 0) return null;
  return (
    <section aria-label={title} className="card px-4 pt-3 pb-1">
      <h2 className="eyebrow">{title}</h2>
      {lead && <p className="mt-1 text-sm text-soft">{lead}</p>}
      <ul className="divide-y divide-line">{children}</ul>
    </section>
  );
}
