import type { TurnRecord } from "@/lib/rules";
import { playVoice, type Voice } from "./synthesiser";
import { readStored, useStored } from "./use-stored";

const MUTE_KEY = "battleship.sound-off";

function tune(pitches: readonly number[], beat: number, start: number): Voice[] {
  return pitches.map((pitch, index) => ({
    wave: "triangle",
    pitch,
    start: start + index * beat,
    length: index === pitches.length - 1 ? 5 * beat : 2 * beat,
    volume: 0.25,
  }));
}

const BLAST: readonly Voice[] = [
  { wave: "noise", pitch: 1800, endPitch: 120, length: 0.6, volume: 0.55 },
  { wave: "sine", pitch: 150, endPitch: 40, length: 0.45, volume: 0.4 },
];

/** Tunes start late, so that they follow the shot which led to them. */
const SOUNDS = {
  launch: [{ wave: "noise", pitch: 900, endPitch: 200, length: 0.12, volume: 0.25 }],
  miss: [
    { wave: "sine", pitch: 520, endPitch: 160, length: 0.12, volume: 0.2 },
    { wave: "noise", pitch: 6000, endPitch: 900, start: 0.04, length: 0.45, volume: 0.2 },
  ],
  hit: BLAST,
  sunk: [
    ...BLAST,
    { wave: "noise", pitch: 1100, endPitch: 80, start: 0.18, length: 1.1, volume: 0.45 },
    { wave: "triangle", pitch: 220, endPitch: 55, start: 0.25, length: 1.1, volume: 0.25 },
  ],
  bomb: [
    { wave: "noise", pitch: 700, endPitch: 50, length: 1.2, volume: 0.5 },
    { wave: "sine", pitch: 90, endPitch: 28, length: 0.9, volume: 0.45 },
  ],
  torpedo: [
    { wave: "noise", pitch: 300, endPitch: 4000, length: 0.6, volume: 0.3 },
    { wave: "triangle", pitch: 110, endPitch: 440, length: 0.6, volume: 0.2 },
  ],
  radar: [
    { wave: "sine", pitch: 1320, length: 0.9, volume: 0.22 },
    { wave: "sine", pitch: 1320, start: 0.45, length: 0.9, volume: 0.08 },
  ],
  victory: tune([392, 523, 659, 784, 659, 784, 1047], 0.13, 0.5),
  defeat: tune([392, 330, 262], 0.25, 0.6),
  bell: tune([880, 1175], 0.14, 0.3),
} as const satisfies Record<string, readonly Voice[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

const isMuted = (): boolean => readStored(MUTE_KEY, "browser") !== null;

/** A browser that wants a press first holds the sound back, and by then it is out of date. */
const LONGEST_DELAY_MS = 500;

/** In milliseconds, on and off by turns. */
const VIBRATIONS: Partial<Record<Sound, number[]>> = {
  miss: [12],
  hit: [60],
  sunk: [80, 50, 180],
  bomb: [160],
  torpedo: [20, 30, 20, 30, 60],
  radar: [15, 200, 15],
  victory: [60, 60, 60, 60, 220],
};

export function playSound(sound: Sound): void {
  const wantedAt = performance.now();
  const output = openOutput();
  if (!output) return;
  // A browser refuses, and says so in its console, until the page has been pressed.
  if (VIBRATIONS[sound] && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(VIBRATIONS[sound]);
  const play = (): void => {
    for (const voice of SOUNDS[sound]) playVoice(output, voice);
  };
  if (output.state === "running") play();
  else void output.resume().then(() => performance.now() - wantedAt < LONGEST_DELAY_MS && play());
}

/** One sound for a whole turn. */
export function playImpactOf(turn: TurnRecord | undefined): void {
  if (!turn?.cells.length) return;
  if (turn.sunk.length > 0) playSound("sunk");
  else playSound(turn.hits > 0 ? "hit" : "miss");
}

/** Opening the device stalls the page, so it waits for a press or the first sound. */
function openOutput(): AudioContext | null {
  if (isMuted() || !("AudioContext" in window)) return null;
  context ??= new AudioContext();
  return context;
}

/** Gives the function that stops listening. */
export function enableSoundOnPress(): () => void {
  const listening = new AbortController();
  for (const press of ["click", "keydown"]) {
    window.addEventListener(press, () => void openOutput()?.resume(), { signal: listening.signal });
  }
  return () => listening.abort();
}

export function useMute(): [muted: boolean, setMuted: (muted: boolean) => void] {
  const [value, setValue] = useStored(MUTE_KEY, "browser");
  return [value !== null, (muted) => setValue(muted ? "yes" : null)];
}
