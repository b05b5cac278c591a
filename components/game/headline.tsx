import { type ReactNode, useRef } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import { ChatButton } from "../chat/game-chat";
import { Clock } from "./clock";

interface Props {
  readonly game: LiveGame;
  readonly title: string;
  readonly detail: ReactNode;
  readonly stressed?: boolean;
  readonly icon?: ReactNode;
  /** Shown in place of the detail. */
  readonly problem?: { readonly message: string } | null;
}

const LINK_LOST = { message: "Connection lost. Reconnecting…" };
const RETRYING = { message: "The server cannot save moves just now. Trying again…" };

/** Its height is fixed, so that the boards stay put whatever it says. */
export function Headline({ game, title, detail, stressed, icon, problem }: Props): ReactNode {
  const { link, retrying, view } = game;
  const warning = (link === "lost" && LINK_LOST) || (retrying && RETRYING) || problem;
  // When a player's battle begins, the enemy's waters take the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  useStrayFocus(view.phase === "battle" ? null : view.phase, () => heading.current);
  return (
    <div
      className="headline"
      data-volleys={view.rules.shots !== 1 && view.phase === "battle" && view.seat !== null}
    >
      <h1
        ref={heading}
        tabIndex={-1}
        className={`truncate outline-none font-bold tracking-tight ${stressed ? "text-aim" : ""}`}
      >
        {icon}
        {title}
      </h1>
      <ChatButton />
      <Clock game={game} />
      <div className="headline-detail">
        <p role="alert" className="font-medium text-danger">
          {warning?.message}
        </p>
        {!warning && <p className="text-soft">{detail}</p>}
      </div>
    </div>
  );
}
