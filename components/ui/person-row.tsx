import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Identity } from "@/lib/protocol/players";
import { displayName } from "@/lib/words/names";
import { PlayerLink } from "./player-name";
import { StatusDot } from "./status-dot";

interface Props {
  readonly person: Identity;
  /** Whether the reader may open their profile. */
  readonly isKnown?: boolean;
  /** The note must say the same. */
  readonly online?: boolean;
  readonly note?: string | false;
  /** What can be done about them. */
  readonly children?: ReactNode;
}

export function PersonRow({ person, isKnown = false, online, note, children }: Props): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 py-2">
      <span className="flex min-w-0 flex-[1_1_7rem] flex-col">
        <PlayerLink player={person} isKnown={isKnown} />
        <span className="flex items-center gap-1.5 text-xs text-soft">
          {online !== undefined && <StatusDot state={online ? "on" : "off"} />}
          {note}
        </span>
      </span>
      <div className="flex flex-wrap justify-end gap-x-2 gap-y-1 empty:hidden">{children}</div>
    </li>
  );
}

/** Tells a screen reader which of a list's like buttons this is. */
export function ForWhom({ player }: { player: Identity }): ReactNode {
  return <span className="sr-only">{displayName(useTranslator(), player)}</span>;
}
