import { usePathname, useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import type { Failure, Problem } from "@/lib/protocol/errors";
import type { QueueStatus } from "@/lib/protocol/lobby";
import { PRESET_NAMES, type PresetName } from "@/lib/rules";
import { isFailure } from "./api";
import { ask, connection, onEachConnect, reconnect } from "./connection";
import { signInWith } from "./sign-in";
import { recall, remember } from "./storage";

const STORAGE_KEY = "quick-play";
const ACCEPTANCE_MS = 15_000;

export interface QuickPlay {
  /** What this tab is waiting for, or null. */
  readonly preset: PresetName | null;
  /** Null until the server has answered. */
  readonly status: QueueStatus | null;
  /** Away from the lobby, a player is asked before being paired. */
  readonly busy: boolean;
  readonly problem: Pick<Problem, "message"> | null;
  start(preset: PresetName, signedIn: boolean): Promise<Problem | null>;
  accept(): void;
  cancel(): void;
}

/** This tab's place in the queue. It is kept from page to page, and taken again after a reload. */
export function useQuickPlay(): QuickPlay {
  const router = useRouter();
  const [preset, setPreset] = useState<PresetName | null>(null);
  const [status, setStatus] = useState<QueueStatus | null>(null);
  const [problem, setProblem] = useState<QuickPlay["problem"]>(null);
  const [accepted, setAccepted] = useState(false);
  const busy = usePathname() !== "/" && !accepted;

  function wantGame(wanted: PresetName | null): void {
    remember(STORAGE_KEY, wanted, "tab");
    setPreset(wanted);
    setStatus(null);
    setProblem(null);
    setAccepted(false);
  }

  function hear(answer: QueueStatus | Failure): void {
    if (isFailure(answer)) {
      wantGame(null);
      setProblem(answer.error);
    } else if (answer.waiting) {
      setStatus(answer);
      if (answer.others === 0) setAccepted(false);
    } else {
      wantGame(null);
      if (answer.elsewhere) setProblem({ message: "You are now waiting in another tab." });
      if (answer.gameId) router.push(`/game/${answer.gameId}`);
    }
  }
  const hearInEffect = useEffectEvent(hear);

  useEffect(() => {
    setPreset(PRESET_NAMES.find((name) => name === recall(STORAGE_KEY, "tab")) ?? null);
  }, []);

  useEffect(() => {
    if (!preset) return;
    const socket = connection();
    let current = true;
    function answerRollCall(latest: QueueStatus, acknowledge: () => void): void {
      acknowledge();
      hearInEffect(latest);
    }
    socket.on("queue", answerRollCall);
    const stopJoining = onEachConnect(() =>
      socket.emit("queue", { rules: preset, busy }, (answer) => current && hearInEffect(answer)),
    );
    return () => {
      current = false;
      stopJoining();
      socket.off("queue", answerRollCall);
    };
  }, [preset, busy]);

  // A yes is for now. If the other side does not answer, it must not pair this player much later.
  useEffect(() => {
    if (!accepted) return;
    const timer = setTimeout(() => setAccepted(false), ACCEPTANCE_MS);
    return () => clearTimeout(timer);
  }, [accepted]);

  async function start(wanted: PresetName, signedIn: boolean): Promise<Problem | null> {
    if (!signedIn) {
      const failure = await signInWith("guest");
      if (failure) return failure.error;
      reconnect();
      router.refresh();
    }
    wantGame(wanted);
    return null;
  }

  async function cancel(): Promise<void> {
    wantGame(null);
    if (!connection().connected) return;
    // A pairing can win the race with this, and then someone is waiting in that game.
    const answer = await ask((socket) => socket.emitWithAck("unqueue", {}));
    if (!isFailure(answer) && answer.gameId) hear(answer);
  }

  return { preset, status, busy, problem, start, cancel, accept: () => setAccepted(true) };
}
