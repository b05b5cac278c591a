import { type ReactNode, useRef } from "react";
import { useTranslator } from "#use-translator";
import { ChatButton } from "@/components/play/chat/chat-slots";
import type { GameSession } from "@/lib/client/game-session";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import type { Problem } from "@/lib/protocol/errors";
import { isArmed } from "@/lib/rules";
import { wordProblem } from "@/lib/words/problems";
import { Clock } from "./clock";
import { GameMenu } from "./game-menu";
import { troubleOf } from "./narration";

interface Props {
  readonly game: GameSession;
  readonly title: string;
  readonly detail: ReactNode;
  readonly stressed?: boolean;
  /** Small buttons, beside the one for chat. */
  readonly tools?: ReactNode;
  /** The game's rare actions. */
  readonly menu?: ReactNode;
  /** Shown in place of the detail. */
  readonly problem?: Problem | null;
}

/** It keeps room for its usual words, so that the boards stay put from turn to turn. */
export function Headline({
  game,
  title,
  detail,
  stressed,
  tools,
  menu,
  problem,
}: Props): ReactNode {
  const t = useTranslator();
  const { view } = game;
  const warning = troubleOf(t, game) ?? (problem && wordProblem(t, problem));
  // When a player's battle begins, the enemy's waters take the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  useStrayFocus(view.phase === "battle" ? null : view.phase, () => heading.current);
  return (
    <div
      className="headline"
      data-volleys={
        (view.rules.shots !== 1 || isArmed(view.rules) || view.handicap !== undefined) &&
        view.phase === "battle" &&
        view.seat !== null
      }
    >
      <h1
        ref={heading}
        tabIndex={-1}
        className={`@container flex min-h-lh items-center self-start outline-none wrap-anywhere font-bold tracking-tight ${stressed ? "text-aim" : ""}`}
      >
        {/* A long title shrinks, until two lines take the height of one. */}
        <span
          className="leading-none"
          style={{ fontSize: `clamp(0.7em, ${Math.round(150 / title.length)}cqi, 1em)` }}
        >
          {title}
        </span>
      </h1>
      <div className="headline-tools">
        {tools}
        <ChatButton className="h-7!" />
        <GameMenu>{menu}</GameMenu>
      </div>
      <Clock game={game} />
      <div className="headline-detail">
        <p role="alert" className="font-medium text-danger">
          {warning}
        </p>
        {!warning && <p className="text-soft">{detail}</p>}
      </div>
    </div>
  );
}
