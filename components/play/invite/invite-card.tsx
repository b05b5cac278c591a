"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { nameTag } from "@/components/ui/player-name";
import { ShareLink } from "@/components/ui/share-link";
import type { ShareAddress } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";

/** It keeps its size once the friend has joined, so the board does not jump under a finger. */
export function InviteCard({ view, address }: { view: View; address: ShareAddress }): ReactNode {
  const t = useTranslator();
  const [code] = useState(view.inviteCode);
  const [, friend] = view.players;
  if (!code || view.invited) return null;
  return (
    <section className="placement-screen-invite card grid px-2.5 py-1.5 *:[grid-area:1/1] lg:p-5">
      <div className={`flex min-w-0 flex-col gap-1 lg:gap-2.5 ${friend ? "invisible" : ""}`}>
        <h2 className="font-bold tracking-tight lg:text-xl">{t("placement.invite")}</h2>
        <p className="text-[0.9375rem] text-soft max-lg:hidden">
          {t(view.rated ? "placement.inviteRated" : "placement.inviteCasual")}
        </p>
        <ShareLink label={t("placement.inviteLink")} address={address} path={`/join/${code}`} />
      </div>
      {friend && (
        <p className="place-self-center text-center text-lg">
          {t.rich("placement.joined", { player: nameTag(friend) })}
        </p>
      )}
    </section>
  );
}
