import org.jspecify.annotations.NullMarked;

/**
 * The game contract and the engines. No method takes or returns {@code null} unless it says so.
 * Start at {@link io.github.movewright.game.Game}.
 */
@NullMarked
module io.github.movewright.core {
  requires java.logging;
  requires static org.jspecify;

  exports io.github.movewright.design;
  exports io.github.movewright.game;
  exports io.github.movewright.grid;
  exports io.github.movewright.laws;
  exports io.github.movewright.logic;
  exports io.github.movewright.match;
  exports io.github.movewright.path;
  exports io.github.movewright.place;
  exports io.github.movewright.replay;
  exports io.github.movewright.river;
  exports io.github.movewright.search;
}
