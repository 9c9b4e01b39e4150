/** What a maker writes: the arguments of `defineFace`. Both pages load a face, so nothing here brings in Phaser. */
import type { HeroId } from "@romp/shared/heroes";
import type { Arms, Move } from "@romp/shared/input/moves";
import type { KitGame, Shows } from "@romp/shared/kit/define-game";
import type { Round } from "@romp/shared/kit/rounds";
import type { Look } from "@romp/shared/looks";
import type { buzz } from "../../ui/haptics.ts";
import type { Captions } from "../controls/move-keys.ts";
import type { PuppetPose } from "../heroes/puppet.ts";
import type { Pen } from "../pen.ts";
import type { Tune } from "../sound/tunes.ts";
import type { Box } from "../stage/frame.ts";
import type { Choice, Picture, Stage, Tone } from "./stage.ts";

export interface Person {
  id: string;
  name: string;
  heroId: HeroId;
  /** Their hero in their shade, which is theirs alone even in a crowd. It goes wherever a hero is drawn. */
  look: Look;
}

/** What the kit knows of each player on the big screen. */
export interface Cast extends Person {
  /** From 0. It stays theirs when others leave, and is always below `now.seats`. */
  seat: number;
  color: string;
  /** Null in a game without teams. */
  team: number | null;
  place: number;
  /** In first place, ahead of someone. */
  leads: boolean;
  /** The pose that copies their body, which is known sooner than any column. */
  doing: PuppetPose;
}

/** The game at this instant. A face that draws from it alone is right after a reload, in a pause and in a replay. */
export interface Now<S extends Shows = Shows> {
  timeMs: number;
  players: readonly (Cast & S["player"])[];
  seats: number;
  game: S["game"];
  view: S["view"];
  round: Omit<Round<S["stage"]>, "isNew">;
  /** How long the game has been over, in the two seconds before its results. Null until then. */
  overForMs: number | null;
  /** Nobody is ranked: every `place` is 1, nobody `leads`, and no player's score should be shown. */
  isTogether?: boolean;
  /** The ms since an event of this type, about this player if one is given. Infinity if this screen saw none. */
  since(type: S["event"]["type"], player?: { id: string }): number;
}

/** The `now` of these rules, for a function outside the face: `NowOf<typeof rules>`. */
export type NowOf<Rules extends KitGame> = Now<NonNullable<Rules["shows"]>>;

/** What a phone shows above and on its controls. */
export interface PhoneView<M extends Move = Move> {
  prompt?: string;
  tone?: Tone;
  /** The player's own hero, in this pose. `unknown` is a question mark of the same size and brightness. */
  pose?: (Arms & { squats?: boolean }) | "unknown";
  /** In place of a pose, and as tall. */
  picture?: Picture<undefined>;
  /** Only these of the game's moves, for now. */
  moves?: readonly M[];
  /** Up to four. */
  choices?: readonly Choice[];
}

interface PhoneMoment<S extends Shows> {
  round: Now<S>["round"];
  players: readonly Person[];
  playerId: string | null;
}

type EventNamed<S extends Shows, Type> = Extract<S["event"], { type: Type }>;

export interface Looks<S extends Shows> {
  /** Up to four steps, for the card that teaches the game. One with no move is shown as a choice. */
  howTo: readonly { move?: S["move"]; text(): string }[];
  /** For the buttons of moves that do something else in this game. */
  captions?: Captions;
  /** The buttons to practise on, for a game whose choices never change. */
  practiceChoices?(): readonly Choice[];
  /** It keeps time with the game's clock. */
  tune?: Tune | ((now: Now<S>) => Tune | null);
  /** The size of a hero's box, for this many seats. Without it, the size that `lineUp` gives. */
  heroSize?(seats: number): number;
  /** Painted once. `view` is the whole window, which reaches past the frame. Without it, the funfair. */
  backdrop?(pen: Pen, view: Box): void;
  /** Called for every frame. What is drawn later is in front. */
  draw(stage: Stage, now: Now<S>): void;
  /** For sounds and sparks. `player` is the one that the event is about. */
  on?: {
    [Type in S["event"]["type"]]?: (
      stage: Stage,
      happening: { event: EventNamed<S, Type>; player: Now<S>["players"][number] | undefined; now: Now<S> },
    ) => void;
  };
  phone?(own: S["own"], moment: PhoneMoment<S>): PhoneView<S["move"]>;
  /** How a phone feels the events that reach it. */
  buzz?: { [Type in S["event"]["type"]]?: Parameters<typeof buzz>[0] };
  /** In place of the controls made from the moves. It may return a function, to be told each new `own`. */
  controls?(
    root: HTMLElement,
    phone: {
      send<Type extends keyof S["commands"] & string>(type: Type, data: S["commands"][Type]): void;
      hear(listener: (event: S["event"]) => void): void;
    },
  ): ((own: S["own"]) => void) | undefined;
  /** A score in words, for the results. */
  result?(score: number): string;
}

export interface Face extends Looks<Shows> {
  game: KitGame;
}

/** Gives a game its looks. Every type in them comes from the rules. */
export function defineFace<S extends Shows>(game: KitGame<S>, looks: Looks<NoInfer<S>>): Face {
  return { ...(looks as unknown as Looks<Shows>), game };
}
