import Phaser from "phaser";

export class RaceScene extends Phaser.Scene {
  constructor() {
    super("dash");
  }
}
