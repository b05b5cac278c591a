import type { ReactNode } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import { ChatButton } from "../chat/game-chat";
import { Clock } from "./clock";

interface Props {
  readonly game: LiveGame;
  readonly title: string;
  readonly detail: string;
  readonly stressed?: boolean;
  readonly icon?: ReactNode;
  /** Shown in place of the detail. */
  readonly problem?: { readonly message: string } | null;
}

const LINK_LOST = { message: "Connection lost. Reconnecting…" };

/** Its height is fixed, so that the boards stay put whatever it says. */
export function Headline({ game, title, detail, stressed, icon, problem }: Props): ReactNode {
  const warning = game.link === "lost" ? LINK_LOST : problem;
  return (
    <div className="headline">
      <h1 className={`truncate font-bold tracking-tight ${stressed ? "text-aim" : ""}`}>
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
