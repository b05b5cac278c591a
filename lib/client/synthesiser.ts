/** One sound within an effect. Times are in seconds, and pitches in hertz. */
export interface Voice {
  /** Noise is white noise with everything above the pitch filtered out. */
  readonly wave: "sine" | "triangle" | "noise";
  readonly pitch: number;
  /** Where the pitch slides to by the end. */
  readonly endPitch?: number;
  readonly start?: number;
  readonly length: number;
  readonly volume: number;
}

const ATTACK_SECONDS = 0.01;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.0001;

export function playVoice(context: BaseAudioContext, voice: Voice): void {
  const { wave, pitch, endPitch = pitch, start = 0, length, volume } = voice;
  const from = context.currentTime + start;
  const until = from + length;
  const envelope = new GainNode(context, { gain: SILENCE });
  envelope.gain
    .setValueAtTime(SILENCE, from)
    .exponentialRampToValueAtTime(volume, from + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, until);

  const source =
    wave === "noise" ? whiteNoise(context) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
  (pitched as OscillatorNode | BiquadFilterNode).frequency
    .setValueAtTime(pitch, from)
    .exponentialRampToValueAtTime(endPitch, until);
  pitched.connect(envelope).connect(context.destination);
  source.start(from);
  source.stop(until);
}

/** A second of it, made once: making it for each splash would drop a frame. */
let noise: AudioBuffer | undefined;

function whiteNoise(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    noise.copyToChannel(
      noise.getChannelData(0).map(() => 2 * Math.random() - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}
