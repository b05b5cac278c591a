"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { NameField } from "@/components/people/auth/name-field";
import { ButtonLink } from "@/components/ui/button-link";
import { buttonClass } from "@/components/ui/button-style";
import { CopyField } from "@/components/ui/copy-field";
import { DialogButton } from "@/components/ui/dialog-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ForWhom } from "@/components/ui/person-row";
import { Select } from "@/components/ui/select";
import { SendDialog } from "@/components/ui/send-controls";
import { api, submitTo } from "@/lib/client/api";
import { NAME_LENGTH } from "@/lib/protocol/name-lengths";
import type { Identity } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import { groupPath } from "@/lib/server/features/groups/protocol";
import type { GroupView, OwnGroups } from "@/lib/server/features/groups/schemas";
import { playerName } from "@/lib/words/names";
export type Place = GroupView["role"] | "removed";

interface Props {
  readonly group: GroupView;
  readonly person: Identity;
  readonly place: Place;
  readonly otherGroups: OwnGroups["groups"];
}

/** What a leader can do about one member. */
export function MemberTools(props: Props): ReactNode {
  const t = useTranslator();
  const { group, person, place } = props;
  const route = api.groups[":id"].members[":handle"];
  const param = { id: group.id, handle: person.handle };
  const name = playerName(t, person);
  const role = place === "member" ? "leader" : "member";
  const isChild = isSheltered(person);

  return (
    <DialogButton
      size="small"
      title={name}
      label={
        <>
          {t("member.manage")} <ForWhom player={person} />
        </>
      }
    >
      <div className="grid gap-2">
        {(place !== "member" || person.kind === "account") && (
          <SendDialog
            label={t(`member.change.${place}`)}
            title={name}
            send={() => route.$post({ param, json: { role } })}
          >
            {() => place === "member" && <p className="text-soft">{t("member.leaderEffect")}</p>}
          </SendDialog>
        )}
        {isChild && <ChildTools {...props} />}
        {place !== "removed" && (
          <SendDialog
            label={t("member.remove")}
            title={name}
            isGrave
            send={() => route.$delete({ param })}
          >
            {() => (
              <p className="text-soft">
                {t(isChild ? "group.removedLead" : "member.removeEffect")}
              </p>
            )}
          </SendDialog>
        )}
        {isChild && (
          <SendDialog
            label={t("settings.deleteForGood")}
            title={name}
            isGrave
            send={() => route.player.$delete({ param })}
          >
            {() => <p className="text-soft">{t("member.deleteEffect")}</p>}
          </SendDialog>
        )}
      </div>
    </DialogButton>
  );
}

function ChildTools({ group, person, otherGroups }: Props): ReactNode {
  const t = useTranslator();
  const [target, setTarget] = useState(otherGroups[0]?.id);
  const route = api.groups[":id"].members[":handle"];
  const param = { id: group.id, handle: person.handle };
  const title = playerName(t, person);

  return (
    <>
      <SendDialog
        label={t("member.rename")}
        title={title}
        send={({ name = "" }) => route.name.$post({ param, json: { name } })}
      >
        {(problem) => (
          <Field
            name="name"
            label={t("auth.name")}
            defaultValue={person.name}
            autoComplete="off"
            dir="auto"
            problem={problem}
          />
        )}
      </SendDialog>
      <ButtonLink size="small" href={`${groupPath(group)}/cards?for=${person.handle}`}>
        {t("member.newCard")}
      </ButtonLink>
      {target && (
        <SendDialog
          label={t("member.move")}
          title={title}
          send={() => route.move.$post({ param, json: { group: target } })}
        >
          {() => (
            <Select
              label={t("member.moveTo")}
              values={otherGroups.map(({ id }) => id)}
              value={target}
              onChange={setTarget}
              describe={(id) => `${otherGroups.find((each) => each.id === id)?.name}`}
            />
          )}
        </SendDialog>
      )}
      <DialogButton size="small" label={t("member.release")} title={title}>
        <Release param={param} />
      </DialogButton>
      <a
        href={`/api/v1/groups/${group.id}/members/${person.handle}/export`}
        download="battleship-data.json"
        className={buttonClass({ size: "small" })}
      >
        {t("member.download")}
      </a>
    </>
  );
}

function Release({ param }: { param: { id: string; handle: string } }): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const [made, setMade] = useState<{ name: string; recoveryCode: string } | null>(null);
  // Only once this closes, since drawing the page again would take the code away.
  useEffect(() => (made ? () => router.refresh() : undefined), [made, router]);

  if (made) {
    return (
      <>
        <p className="text-soft">{t("member.released", { name: made.name })}</p>
        <CopyField label={t("password.recoveryCode")} value={made.recoveryCode} wraps shownOnce />
      </>
    );
  }
  return (
    <Form
      submitLabel={t("member.release")}
      onSubmit={({ name = "" }) =>
        submitTo(
          api.groups[":id"].members[":handle"].account.$post({ param, json: { name } }),
          (answer) => setMade({ name, ...answer }),
        )
      }
    >
      {(problem) => (
        <>
          <p className="text-soft">{t("member.releaseEffect")}</p>
          <NameField hint={t("auth.nameHint", NAME_LENGTH)} autoComplete="off" problem={problem} />
        </>
      )}
    </Form>
  );
}
