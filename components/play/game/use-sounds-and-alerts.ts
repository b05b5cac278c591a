import { useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import type { GameSession } from "@/lib/client/game-session";
import { playImpactOf, playSound, type Sound } from "@/lib/client/sounds";
import { useHidden } from "@/lib/client/use-hidden";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import { actorOf, hasWon, outcomeIn, recordTurn } from "@/lib/rules";
import type { Translator } from "@/lib/words/translator";
import { headlineOf, movesIn, nameAt } from "./narration";

/** Sounds for what happens while the page is open, and the tab's alert while it is hidden. */
export function useSoundsAndAlerts({ view, events }: GameSession): void {
  const t = useTranslator();
  const heardUpTo = useRef(view.version);
  const hidden = useHidden();
  useEffect(() => {
    const fresh = events.slice(heardUpTo.current);
    heardUpTo.current = view.version;
    // A hidden tab rings its bell for a player, and a spectator has looked away.
    if (document.hidden) return;
    const move = movesIn(fresh).at(-1);
    if (move?.weapon) playSound(move.weapon);
    playImpactOf(move && recordTurn(view.rules, move));
    for (const sound of tunesOf(view, fresh)) playSound(sound);
  }, [view, events]);

  const [seenUpTo, setSeenUpTo] = useState(0);
  if (!hidden && seenUpTo !== view.version) setSeenUpTo(view.version);
  useTabAlert(newsOf(t, view, events.slice(seenUpTo)));
}

function tunesOf({ seat, outcome }: View, fresh: readonly ViewerEvent[]): Sound[] {
  const sounds: Sound[] = [];
  if (seat === null) return sounds;
  if (fresh.some((event) => event.type === "joined")) sounds.push("bell");
  if (fresh.some(outcomeIn) && outcome?.winner !== null) {
    sounds.push(hasWon(outcome, seat) ? "victory" : "defeat");
  }
  return sounds;
}

function newsOf(t: Translator, view: View, unseen: readonly ViewerEvent[]): string | null {
  const { seat, turn, rematch, phase } = view;
  if (seat === null) return null;
  if (![null, seat].includes(rematch.offeredBy) && !rematch.gameId) return t("rematch.alert");
  if ((turn && actorOf(turn) === seat) || unseen.some(outcomeIn)) return headlineOf(t, view);
  const joined = phase === "placing" && unseen.findLast((event) => event.type === "joined");
  return joined ? t("game.joinedAlert", { name: nameAt(t, view, joined.seat) }) : null;
}
