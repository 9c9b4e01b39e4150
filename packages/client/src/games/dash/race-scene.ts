import { buildCourse } from "@romp/shared/games/dash/course";
import { type DashEvent, type DashRow, type DashScene, PHOTO_FINISH_MS } from "@romp/shared/games/dash/view";
import type { Slot } from "@romp/shared/kit/index";
import Phaser from "phaser";
import { prefersReducedMotion, qualityOf, type SceneContext } from "../../kit/index.ts";
import { white } from "./art/sparks.ts";
import { BestRun } from "./best-run.ts";
import { Atlas } from "./draw/atlas.ts";
import type { Stage } from "./draw/chase-view.ts";
import { lensPxFor } from "./draw/lens.ts";
import { Painting } from "./draw/painting.ts";
import { layOutProps } from "./draw/props.ts";
import { type Finisher, photoFinish } from "./hud/photo-finish.ts";
import { ProgressBar } from "./hud/progress-bar.ts";
import { Pane } from "./pane.ts";
import { layOutPanes } from "./pane-layout.ts";
import { prepareRace, slotsWithPanes } from "./prepare-race.ts";
import { Racer, raceFrames } from "./racer.ts";
import "./hud/hud.css";

/** Dash on the display: a pane for each person, in which everyone else is a ghost. */
export class RaceScene extends Phaser.Scene {
  readonly #context: SceneContext;
  readonly #frames = raceFrames();
  readonly #racers = new Map<string, Racer>();
  readonly #panes = new Map<string, Pane>();
  readonly #finishers: Finisher[] = [];
  #stage!: Stage;
  #progress!: ProgressBar;
  #atlas: Atlas | null = null;
  #rowCount = 0;
  #nowMs = performance.now();

  constructor(context: SceneContext) {
    super();
    this.#context = context;
  }

  create(): void {
    const { link, hud, scene, signal } = this.#context;
    const { seed, difficulty } = scene as DashScene;
    const course = buildCourse(seed, difficulty);
    this.#stage = {
      course,
      props: layOutProps(course),
      racers: [],
      textures: this.textures,
      lensPx: 0,
      isCalm: false,
      quality: qualityOf(this),
    };
    this.#progress = new ProgressBar(course);
    hud.append(this.#progress.element);
    hud.classList.toggle("race-together", link.lobby?.clock?.isTogether === true);
    this.add.existing(
      new Painting(this, {
        white: () => this.#atlas?.frameOf(white),
        paint: (brush) => {
          for (const pane of this.#panes.values()) pane.draw(brush, this.#nowMs);
        },
      }),
    );

    this.#frames.follow(link, signal);
    link.on("input:event", ({ playerId, type }) => this.#racers.get(playerId)?.start(type, performance.now()), signal);
    link.on("game:event", (event) => this.#hear(event as DashEvent), signal);
    this.scale.on(Phaser.Scale.Events.RESIZE, this.#arrange, this);
    signal.addEventListener("abort", () => this.scale.off(Phaser.Scale.Events.RESIZE, this.#arrange, this));
  }

  override update(): void {
    // Phaser's own clock is smoothed and capped, and edges are timed by this one.
    const dtMs = performance.now() - this.#nowMs;
    this.#nowMs += dtMs;
    const stage = this.#stage;
    const rows = this.#frames.rowsAt(this.#nowMs);
    if (rows.length !== this.#rowCount) this.#cast(rows);
    stage.isCalm = prefersReducedMotion();
    stage.quality = qualityOf(this);
    for (const row of rows) {
      const input = this.#context.link.inputs.get(row.playerId);
      this.#racers.get(row.playerId)?.update(row, input, stage.course, this.#nowMs, dtMs);
    }
    stage.racers.sort((one, other) => other.atM - one.atM);
    for (const pane of this.#panes.values()) pane.update(this.#nowMs, dtMs, this.#frames.timeMs);
    this.#progress.update(this.#nowMs);
  }

  #slotOf(playerId: string): Slot | undefined {
    return this.#context.link.lobby?.slots.find((slot) => slot.playerId === playerId);
  }

  /** Brings racers and panes into line with who is in the race. */
  #cast(rows: readonly DashRow[]): void {
    this.#rowCount = rows.length;
    const racers = new Map(this.#racers);
    this.#racers.clear();
    for (const row of rows) {
      const heroId = this.#slotOf(row.playerId)?.heroId;
      const racer = racers.get(row.playerId) ?? (heroId && new Racer(heroId, row));
      if (racer) this.#racers.set(row.playerId, racer);
    }
    this.#stage.racers = [...this.#racers.values()];
    this.#progress.show(this.#stage.racers);

    for (const [playerId, pane] of this.#panes) {
      if (this.#racers.has(playerId)) continue;
      pane.hud.element.remove();
      this.#panes.delete(playerId);
    }
    const racing = rows.flatMap(({ playerId }) => this.#slotOf(playerId) ?? []);
    const { viewerId } = this.#context.link;
    const leaderId = this.#context.link.lobby?.clock?.leaderId;
    for (const slot of slotsWithPanes(racing, viewerId, leaderId)) {
      const racer = this.#racers.get(slot.playerId ?? "");
      if (!racer || this.#panes.has(racer.row.playerId)) continue;
      const ghost = (this.#context.scene as DashScene).ghosts?.find(({ playerId }) => playerId === slot.playerId);
      const best = ghost && new BestRun(racer.heroId, ghost.splits, this.#stage.course);
      const pane = new Pane(this.#stage, racer, slot, this.#context.sound, best);
      this.#panes.set(racer.row.playerId, pane);
      this.#progress.element.before(pane.hud.element);
    }
    void prepareRace(this.game, racing, viewerId, leaderId);
    this.#arrange();
  }

  #arrange(): void {
    if (this.#panes.size === 0) return;
    const { width, height } = this.scale;
    const boxes = layOutPanes(this.#panes.size, width, height);
    const lensPx = Math.max(...boxes.map(lensPxFor));
    const atlas = Atlas.for(this.game, lensPx);
    this.#atlas = atlas;
    this.#stage.lensPx = lensPx;
    const panes = this.#panes.values();
    for (const box of boxes) panes.next().value?.place(box, { width, height }, atlas);
  }

  #hear(event: DashEvent): void {
    const racer = this.#racers.get(event.playerId);
    if (!racer) return;
    this.#panes.get(event.playerId)?.hear(event, this.#nowMs);
    if (event.type === "stumble") racer.start("stumble", performance.now());
    if (event.type !== "finish" || event.place > 2) return;
    this.#finishers.push({
      playerId: event.playerId,
      heroId: racer.heroId,
      name: this.#slotOf(event.playerId)?.name ?? "",
      timeMs: event.timeMs,
    });
    const [first, second] = this.#finishers.sort((one, other) => one.timeMs - other.timeMs);
    if (this.#finishers.length !== 2 || !first || !second || second.timeMs - first.timeMs > PHOTO_FINISH_MS) return;
    // Anywhere else, it would hide the track from someone who is still running.
    const pane = this.#panes.get(first.playerId) ?? this.#panes.get(second.playerId);
    if (!pane) return;
    pane.hud.element.append(photoFinish(first, second));
    this.#context.sound.play("shutter");
  }
}
