import { usePathname, useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { useTranslator } from "#use-translator";
import { ask, connection, onEachConnect } from "@/lib/client/connection";
import { readStorage, writeStorage } from "@/lib/client/storage";
import { useAsPlayer } from "@/lib/client/use-as-player";
import type { WhoEnters } from "@/lib/client/use-enter";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import { PRESET_NAMES, type PresetName } from "@/lib/rules";
import type { QueueStatus } from "@/lib/server/features/lobby/schemas";
import type { QuickPlay } from "./quick-play-context";

const STORAGE_KEY = "quick-play";
const ACCEPTANCE_MS = 15_000;

/** This tab's place in the queue. It is kept from page to page, and taken again after a reload. */
export function useQuickPlay(): QuickPlay {
  const t = useTranslator();
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const [preset, setPreset] = useState<PresetName | null>(null);
  const [status, setStatus] = useState<QueueStatus | null>(null);
  const [problem, setProblem] = useState<QuickPlay["problem"]>(null);
  const [accepted, setAccepted] = useState(false);
  const busy = usePathname() !== "/" && !accepted;

  function wantGame(wanted: PresetName | null): void {
    writeStorage(STORAGE_KEY, wanted, "tab");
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
      if (answer.elsewhere) setProblem(t("queue.elsewhere"));
      if (answer.gameId) router.push(`/game/${answer.gameId}`);
    }
  }
  const hearInEffect = useEffectEvent(hear);

  useEffect(() => {
    setPreset(PRESET_NAMES.find((name) => name === readStorage(STORAGE_KEY, "tab")) ?? null);
  }, []);

  useEffect(() => {
    if (!preset) return;
    const socket = connection();
    let current = true;
    function confirmPlace(latest: QueueStatus, acknowledge: () => void): void {
      acknowledge();
      hearInEffect(latest);
    }
    socket.on("queue", confirmPlace);
    const stopJoining = onEachConnect(() =>
      socket.emit("queue", { rules: preset, busy }, (answer) => current && hearInEffect(answer)),
    );
    return () => {
      current = false;
      stopJoining();
      socket.off("queue", confirmPlace);
    };
  }, [preset, busy]);

  // A yes is for now. If the other side does not answer, it must not pair this player much later.
  useEffect(() => {
    if (!accepted) return;
    const timer = setTimeout(() => setAccepted(false), ACCEPTANCE_MS);
    return () => clearTimeout(timer);
  }, [accepted]);

  async function start(
    wanted: PresetName,
    { signedIn, newName }: WhoEnters,
  ): Promise<Problem | null> {
    const answer = await asPlayer(signedIn, async () => ({}), newName);
    if (isFailure(answer)) return answer.error;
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
