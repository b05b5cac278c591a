import type { ReactNode } from "react";
import type { Identity, PlayerKind } from "@/lib/rules";
import { Link } from "./link";

const TAGS: Readonly<Record<PlayerKind, string | null>> = {
  account: null,
  guest: "guest",
  computer: "computer",
  bot: "bot",
  guest_bot: "guest bot",
  deleted: null,
};

export function profilePath({ handle }: Identity): string {
  return `/u/${handle}`;
}

/** A name, with a tag unless it is an account's, so that nobody can pass for someone else. */
export function PlayerName({ player }: { player: Identity }): ReactNode {
  const saysItself = player.kind === "guest" && /^Guest \d+$/.test(player.name);
  const tag = saysItself ? null : TAGS[player.kind];
  return (
    <>
      <bdi className="font-semibold">{player.name}</bdi>
      {tag && (
        <>
          {" "}
          <span className="rounded border border-line px-1 py-px align-middle text-[0.6875rem] font-medium tracking-normal text-soft">
            {tag}
          </span>
        </>
      )}
    </>
  );
}

/** The name, leading to the profile if there still is one. */
export function PlayerLink({ player }: { player: Identity }): ReactNode {
  if (player.kind === "deleted") return <PlayerName player={player} />;
  return (
    <Link href={profilePath(player)} className="truncate py-0.5 hover:underline">
      <PlayerName player={player} />
    </Link>
  );
}
