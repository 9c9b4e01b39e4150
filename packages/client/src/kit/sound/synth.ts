/** One sound: a wave, or filtered noise, under a plucked envelope. */
export interface Voice {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** The pitch, or for noise the centre of its band. */
  hz: number;
  /** Where the pitch has slid to by the end. */
  toHz?: number;
  /** After the moment it is played for. */
  delayS?: number;
  lengthS: number;
  gain: number;
}

const ATTACK_S = 0.006;
/** An exponential ramp cannot reach zero. */
const SILENT = 0.0005;

/** Equal temperament, by MIDI number: 60 is middle C. */
export function hzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** Makes every sound from oscillators and noise, so there is no audio file to load. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.#noise.copyToChannel(
      Float32Array.from({ length: context.sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }

  play(voice: Voice, atS: number, into: AudioNode, pitchRatio = 1): void {
    const startS = atS + (voice.delayS ?? 0);
    const endS = startS + voice.lengthS;
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setValueAtTime(0, startS);
    envelope.gain.linearRampToValueAtTime(voice.gain, startS + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(voice.gain / 4, startS + voice.lengthS * 0.7);
    envelope.gain.exponentialRampToValueAtTime(SILENT, endS);
    envelope.connect(into);

    const { source, pitch } = this.#source(voice, envelope);
    pitch.setValueAtTime(voice.hz * pitchRatio, startS);
    if (voice.toHz) pitch.exponentialRampToValueAtTime(voice.toHz * pitchRatio, endS);
    source.start(startS);
    source.stop(endS);
  }

  #source({ wave }: Voice, into: AudioNode): { source: AudioScheduledSourceNode; pitch: AudioParam } {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.#context, { type: wave });
      source.connect(into);
      return { source, pitch: source.frequency };
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const band = new BiquadFilterNode(this.#context, { type: "bandpass" });
    source.connect(band).connect(into);
    return { source, pitch: band.frequency };
  }
}
