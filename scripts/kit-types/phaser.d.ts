/** A game outside Romp draws through the kit and cannot import Phaser, whose own types are 8 MB. */
declare namespace Phaser {
  class Game {
    readonly registry: object;
  }
  class Scene {
    readonly registry: object;
  }
  namespace Textures {
    class TextureManager {}
  }
}
export default Phaser;
