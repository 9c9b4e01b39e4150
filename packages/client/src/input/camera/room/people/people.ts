import { distance, middle, type Point } from "../../classifier/body.ts";
import { isErect } from "../../classifier/calibration.ts";
import { areLegsInView } from "../../classifier/seat.ts";
import { catchUp } from "../../classifier/smoothing.ts";
import { BLIND_AFTER_MS } from "../../classifier/watched-time.ts";
import { ALIKE, blendLooks, type Look, lookGap, UNLIKE } from "./look.ts";
import { followTracks, type RoomPicture, type Track } from "./tracks.ts";

export const MAX_BODIES = 4;
/** Longer than a cheer or a stretch. */
export const JOIN_HOLD_MS = 1200;
const ANSWER_HOLD_MS = 600;
const SETTLED_MS = 600;
/** Someone seen again this soon, and this many body lengths from where they were, was only hidden. */
const HIDDEN = { ms: 3000, radius: 0.6 };
/** In body lengths. Nearer than this, the model may have hopped from one person to the other. */
const TANGLED_WITHIN = 0.25;
const LOOK_LAG_MS = 5000;

/** Someone who has asked to play. They stay the same object however often they are lost and found. */
export interface Player {
  look: Look;
  seated: boolean;
  /** Null while they are out of view, or cannot be told from someone else. */
  track: Track | null;
  seenAtMs: number;
  lastAt: Point | null;
  /** Whom they may have changed places with. Null is someone who is not playing, and so will never answer. */
  doubles: Set<Player | null>;
  /** It is someone else's turn, so the seat goes to whoever raises their hands, and is given back to nobody. */
  isVacant?: boolean;
}

export function vacate(player: Player): void {
  if (player.track) player.track.handsUpMs = 0;
  Object.assign(player, { track: null, isVacant: true });
}

const isStanding = ({ body }: Track): boolean => areLegsInView(body) && isErect(body);

/** Size is no help here, since someone who bends towards the camera looks as small as a child. */
function areTangled(one: Track, other: Track): boolean {
  const isClose = Math.abs(one.at.x - other.at.x) < TANGLED_WITHIN * Math.max(one.size, other.size);
  return one !== other && isClose && lookGap(one.look, other.look) < ALIKE;
}

/** Turns each picture's skeletons into lasting players. It has no clock: the same pictures give the same players. */
export class People {
  players: Player[] = [];
  /** Lets someone on a chair or a sofa take a seat. */
  allowsSitting = false;
  #tracks: Track[] = [];
  /** For each track, the players seen elsewhere in the same picture, whom it therefore is not. */
  readonly #seenBeside = new WeakMap<Track, Set<Player>>();
  #timeMs = Number.NEGATIVE_INFINITY;

  /** Those in the latest picture who are not known to be players. */
  get onlookers(): Track[] {
    return this.#inView.filter((track) => !this.#playerOn(track));
  }

  /** The one player who is asked to raise their hands, since two at once could not be told apart. */
  get asked(): Player | undefined {
    const missing = this.players.filter(({ track }) => !track);
    const onlookers = this.onlookers;
    return missing.find((player) => onlookers.some((track) => this.mayAnswerFor(track, player))) ?? missing[0];
  }

  /** Whether raising both hands would give this onlooker a seat, new or old. */
  mayJoin(track: Track): boolean {
    const { asked } = this;
    if (asked && this.mayAnswerFor(track, asked)) return true;
    // Too near the camera to show their legs, as at a desk. The sofa is further back.
    const isCutOff = middle(track.body, "knee").y > 1;
    return this.players.length < MAX_BODIES && (isStanding(track) || isCutOff || this.allowsSitting);
  }

  /** Looks out for someone, such as a player from before the page was reloaded. */
  expect(look: Look, seated: boolean, timeMs: number): Player {
    const player = { look, seated, track: null, seenAtMs: timeMs, lastAt: null, doubles: new Set<Player | null>() };
    this.players.push(player);
    return player;
  }

  forget(player: Player): void {
    this.players = this.players.filter((other) => other !== player);
    for (const { doubles } of this.players) if (doubles.delete(player)) doubles.add(null);
    // Or hands that are still up would take the seat straight back.
    if (player.track) player.track.handsUpMs = 0;
  }

  /** Takes in a picture. One that is not newer than the last is skipped. */
  see(picture: RoomPicture): void {
    if (!(picture.timeMs > this.#timeMs)) return;
    this.#tracks = followTracks(this.#tracks, picture, this.#timeMs);
    // Time in which the camera saw nothing is nobody's absence.
    if (picture.timeMs - this.#timeMs > BLIND_AFTER_MS) {
      for (const player of this.players) player.seenAtMs = picture.timeMs;
    }
    this.#timeMs = picture.timeMs;
    for (const player of this.players) if (player.track && !this.#tracks.includes(player.track)) player.track = null;
    this.#doubtTheTangled();
    this.#recognise();
    this.#heedHands();
    for (const player of this.players) this.#remember(player);
  }

  get #inView(): Track[] {
    return this.#tracks.filter(({ seenAtMs }) => seenAtMs === this.#timeMs);
  }

  #playerOn(track: Track): Player | undefined {
    return this.players.find((player) => player.track === track);
  }

  /** Two tracks that were never in one picture may be one person, whom the model misplaced for a moment. */
  #tangledWith(track: Track): Track[] {
    const wereTogether = (other: Track): boolean =>
      Math.max(track.beganAtMs, other.beganAtMs) < Math.min(track.seenAtMs, other.seenAtMs);
    return this.#tracks.filter((other) => wereTogether(other) && areTangled(track, other));
  }

  #doubtTheTangled(): void {
    const tangled = this.#tracks.filter((track) => this.#tangledWith(track).length > 0);
    for (const track of tangled) {
      this.#seenBeside.delete(track);
      for (const other of this.#tangledWith(track)) this.#playerOn(track)?.doubles.add(this.#playerOn(other) ?? null);
    }
    for (const player of this.players) if (player.track && tangled.includes(player.track)) player.track = null;
  }

  #couldBe(track: Track, player: Player, within: number): boolean {
    return !this.#seenBeside.get(track)?.has(player) && lookGap(track.look, player.look) < within;
  }

  #isWhereLastSeen(track: Track, { lastAt }: Player): boolean {
    return lastAt !== null && distance(track.at, lastAt) < HIDDEN.radius * track.size;
  }

  /** Gives a missing player back to the only person who could be them, if that person could be nobody else. */
  #recognise(): void {
    const missing = this.players.filter(({ track, isVacant }) => !track && !isVacant);
    for (const player of missing) {
      const [track, rival] = this.onlookers.filter((onlooker) => this.#couldBe(onlooker, player, ALIKE));
      if (!track || rival || this.#tangledWith(track).length > 0) continue;
      if ([...player.doubles].some((double) => !double?.track)) continue;
      if (missing.some((other) => other !== player && !other.track && this.#couldBe(track, other, ALIKE))) continue;
      const isInPlace = this.#isWhereLastSeen(track, player);
      const wasHidden = isInPlace && this.#timeMs - player.seenAtMs < HIDDEN.ms;
      const isBack = track.settledMs >= SETTLED_MS && (player.seated || isStanding(track) || isInPlace);
      if (wasHidden || isBack) this.#bind(player, track);
    }
  }

  /** Clothes change with the light, so standing in the player's place counts as much as looking like them. */
  mayAnswerFor(track: Track, player: Player): boolean {
    if (player.isVacant) return true;
    const within = this.#isWhereLastSeen(track, player) ? Number.POSITIVE_INFINITY : UNLIKE;
    return this.#couldBe(track, player, within);
  }

  #heedHands(): void {
    const { asked, onlookers } = this;
    const answering = onlookers.filter((track) => asked && track.handsUpMs > 0 && this.mayAnswerFor(track, asked));
    const [only, rival] = answering;
    if (asked && only && !rival && only.handsUpMs >= ANSWER_HOLD_MS && this.#tangledWith(only).length === 0) {
      asked.look = only.look;
      if (asked.isVacant) Object.assign(asked, { isVacant: false, seated: this.allowsSitting && !isStanding(only) });
      this.#bind(asked, only);
    }
    for (const track of onlookers) {
      if (track.handsUpMs < JOIN_HOLD_MS || answering.includes(track) || !this.mayJoin(track)) continue;
      if (this.players.length < MAX_BODIES && this.#tangledWith(track).length === 0) {
        this.#bind(this.expect(track.look, !isStanding(track), this.#timeMs), track);
      }
    }
  }

  #bind(player: Player, track: Track): void {
    player.track = track;
    player.doubles.clear();
  }

  #remember(player: Player): void {
    const { track } = player;
    if (track?.seenAtMs !== this.#timeMs) return;
    player.look = blendLooks(player.look, track.look, catchUp(this.#timeMs - player.seenAtMs, LOOK_LAG_MS));
    Object.assign(player, { seenAtMs: this.#timeMs, lastAt: track.at });
    for (const other of this.#inView) {
      if (other !== track) this.#seenBeside.set(other, (this.#seenBeside.get(other) ?? new Set<Player>()).add(player));
    }
  }
}
