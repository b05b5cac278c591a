import type { ReactNode } from "react";
import type { Identity } from "@/lib/rules";

export function profilePath({ handle }: Identity): string {
  return `/u/${handle}`;
}

/** A name, with a tag unless it is an account's, so that nobody can pass for someone else. */
export function PlayerName({ player }: { player: Identity }): ReactNode {
  const saysItself = player.kind === "guest" && /^Guest \d+$/.test(player.name);
  return (
    <>
      <bdi className="font-semibold">{player.name}</bdi>
      {player.kind !== "account" && !saysItself && (
        <>
          {" "}
          <span className="rounded border border-line px-1 py-px align-middle text-[0.6875rem] font-medium tracking-normal text-soft">
            {player.kind}
          </span>
        </>
      )}
    </>
  );
}
