import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Identity } from "@/lib/protocol/players";
import { displayName, guestNumberOf } from "@/lib/words/names";
import { Emblem } from "./emblem";
import { Link } from "./link";

export function profilePath({ handle }: Identity): string {
  return `/u/${handle}`;
}

/** A name, with a tag unless it is an account's, so that nobody can pass for someone else. */
export function PlayerName({ player, plain }: { player: Identity; plain?: boolean }): ReactNode {
  const t = useTranslator();
  const { kind } = player;
  // Where room is short and most are guests, their tag is left to the lists beside.
  const needsTag =
    !(plain && kind === "guest") &&
    kind !== "account" &&
    kind !== "sheltered" &&
    kind !== "deleted" &&
    !guestNumberOf(player);
  const tag = needsTag && t(`names.tag.${kind}`);
  return (
    <>
      <Emblem player={player} className="ms-px me-[0.35em] size-[1.25em]" />
      <bdi className="font-semibold">{displayName(t, player)}</bdi>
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

interface LinkProps {
  readonly player: Identity;
  /** Most guests' profiles are private, so theirs is linked only where the reader is known to be let in. */
  readonly isKnown?: boolean;
}

/** The name, leading to the profile if there is one. */
export function PlayerLink({ player, isKnown = player.kind !== "guest" }: LinkProps): ReactNode {
  if (player.kind === "deleted" || !player.handle || !isKnown)
    return (
      <span className="truncate py-0.5">
        <PlayerName player={player} />
      </span>
    );
  return (
    <Link href={profilePath(player)} className="truncate py-0.5 hover:underline">
      <PlayerName player={player} />
    </Link>
  );
}

/** For a tag in a message, such as `<player></player> has joined.` */
export function nameTag(player: Identity | null | undefined): () => ReactNode {
  return () => player && <PlayerName player={player} />;
}
