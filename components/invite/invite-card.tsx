"use client";

import { type ReactNode, useState } from "react";
import type { ShareAddress } from "@/lib/protocol/site";
import type { View } from "@/lib/rules";
import { PlayerName } from "../ui/player-name";
import { ShareLink } from "../ui/share-link";

/** It keeps its size once the friend has joined, so the board does not jump under a finger. */
export function InviteCard({ view, address }: { view: View; address: ShareAddress }): ReactNode {
  const [code] = useState(view.inviteCode);
  const [, friend] = view.players;
  if (!code || view.invited) return null;
  return (
    <section className="muster-invite card grid p-3 *:[grid-area:1/1] lg:p-5">
      <div className={`flex min-w-0 flex-col gap-2 lg:gap-2.5 ${friend ? "invisible" : ""}`}>
        <h2 className="font-bold tracking-tight lg:text-xl">Invite a friend</h2>
        <p className="text-[0.9375rem] text-soft max-lg:hidden">
          The first person to accept plays you.{" "}
          {view.rated ? "They need an account." : "No account needed."}
        </p>
        <ShareLink label="Invite link" address={address} path={`/join/${code}`} />
      </div>
      {friend && (
        <p className="place-self-center text-center text-lg">
          <PlayerName player={friend} /> has joined.
        </p>
      )}
    </section>
  );
}
