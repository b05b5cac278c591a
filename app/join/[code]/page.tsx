import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { describeRules, setupName } from "@/components/game/rule-words";
import { Invitation } from "@/components/invite/invitation";
import { unfurl } from "@/components/preview/unfurl";
import type { Invite } from "@/lib/protocol/site";
import { isolated } from "@/lib/protocol/visible-text";
import { currentIdentity, currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

interface Props {
  params: Promise<{ code: string }>;
}

const loadInvite = cache(async (code: string): Promise<Invite | null> => {
  const user = await currentUser();
  return services().invites.describe(code, user);
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const invite = await loadInvite((await params).code);
  if (!invite) return { title: "Invite", robots: "noindex" };
  const description = `${setupName(invite)}. ${describeRules(invite.rules)}`;
  const title = `${isolated(invite.host.name)} invites you to play Battleship`;
  return { ...unfurl(title, description), title: { absolute: title }, robots: "noindex" };
}

export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const invite = await loadInvite((await params).code);
  if (invite?.isPlayer) redirect(`/game/${invite.gameId}`);
  return <Invitation invite={invite} me={await currentIdentity()} />;
}
