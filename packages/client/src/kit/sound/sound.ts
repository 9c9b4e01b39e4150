import { Emitter } from "../../net/emitter.ts";
import { deviceStorage } from "../../net/storage.ts";
import { EFFECTS, type Effect } from "./effects.ts";
import { Synth } from "./synth.ts";
import { stepLengthS, type Tune, voicesAt } from "./tunes.ts";

const MUTED_KEY = "romp:muted";
const MUSIC_GAIN = 0.4;
const SCHEDULE_EVERY_MS = 100;
/** Music is scheduled this far ahead on the audio clock, so that a slow frame cannot make it stutter. */
const LOOK_AHEAD_S = 0.4;
const MOST_DRIFT_S = 0.05;
/** Eight runners taking one coin together should sound like one coin, not one loud one. */
const REPEAT_GAP_S = 0.04;

/** The display's speakers. It is safe to call at any time: while nothing can be heard, nothing is queued. */
export class Sound extends Emitter<{ change: undefined }> {
  readonly #context = new AudioContext();
  readonly #synth = new Synth(this.#context);
  readonly #master = new GainNode(this.#context);
  readonly #musicBus = new GainNode(this.#context, { gain: MUSIC_GAIN });
  readonly #playedAtS = new Map<Effect, number>();
  #playing: { tune: Tune; step: number; nextAtS: number } | null = null;
  #muted = false;

  constructor() {
    super();
    const limiter = new DynamicsCompressorNode(this.#context);
    this.#musicBus.connect(this.#master).connect(limiter).connect(this.#context.destination);
    this.muted = deviceStorage.getItem(MUTED_KEY) === "true";
    this.#context.addEventListener("statechange", () => this.emit("change", undefined));
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => this.wake());
    setInterval(() => this.#scheduleMusic(), SCHEDULE_EVERY_MS);
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#master.gain.value = muted ? 0 : 1;
    deviceStorage.setItem(MUTED_KEY, String(muted));
    this.emit("change", undefined);
  }

  /** The browser allows no sound until someone clicks or presses a key. */
  get blocked(): boolean {
    return this.#context.state !== "running";
  }

  /** Call it on such a click or key. */
  wake(): void {
    void this.#context.resume();
  }

  /** `pan` runs from −1 (left) to 1, and `semitones` shifts the pitch. */
  play(effect: Effect, { pan = 0, semitones = 0 }: { pan?: number; semitones?: number } = {}): void {
    const nowS = this.#context.currentTime;
    if (!this.#audible || nowS - (this.#playedAtS.get(effect) ?? -1) < REPEAT_GAP_S) return;
    this.#playedAtS.set(effect, nowS);
    const panner = new StereoPannerNode(this.#context, { pan });
    panner.connect(this.#master);
    const voices = typeof effect === "string" ? EFFECTS[effect] : effect;
    for (const voice of voices) this.#synth.play(voice, nowS, panner, 2 ** (semitones / 12));
  }

  /** Loops a tune from its start, unless it is already playing. Told often where it should be, `atS`, it keeps time. */
  music(tune: Tune | null, atS?: number): void {
    const scheduledToS = this.#playing?.nextAtS ?? 0;
    if (tune !== this.#playing?.tune) this.#playing = tune && { tune, step: 0, nextAtS: 0 };
    const playing = this.#playing;
    if (!playing || atS === undefined) return;
    const nowS = this.#context.currentTime;
    const [beganAtS, lengthS] = [nowS - atS, stepLengthS(playing.tune)];
    if (Math.abs(beganAtS + playing.step * lengthS - playing.nextAtS) < MOST_DRIFT_S) return;
    playing.step = Math.round((Math.max(nowS, scheduledToS) - beganAtS) / lengthS);
    playing.nextAtS = beganAtS + playing.step * lengthS;
  }

  get #audible(): boolean {
    return !this.#muted && !this.blocked && !document.hidden;
  }

  #scheduleMusic(): void {
    const playing = this.#playing;
    if (!playing || !this.#audible) return;
    const nowS = this.#context.currentTime;
    if (playing.nextAtS < nowS - LOOK_AHEAD_S) playing.nextAtS = nowS;
    for (; playing.nextAtS < nowS + LOOK_AHEAD_S; playing.nextAtS += stepLengthS(playing.tune)) {
      for (const voice of voicesAt(playing.tune, playing.step++))
        this.#synth.play(voice, playing.nextAtS, this.#musicBus);
    }
  }
}
