import org.jspecify.annotations.NullMarked;

/**
 * The game contract and the engines. No method takes or returns {@code null} unless it says so.
 * Start at {@link io.github.movewright.game.Game}.
 */
@NullMarked
@SuppressWarnings("module") // the modules named below are built after this one
module io.github.movewright.core {
  requires java.logging;
  requires static org.jspecify;

  exports io.github.movewright.design;
  exports io.github.movewright.game;
  exports io.github.movewright.grid;
  exports io.github.movewright.laws;
  exports io.github.movewright.match;
  exports io.github.movewright.path;
  exports io.github.movewright.place;
  exports io.github.movewright.replay;
  exports io.github.movewright.river;
  exports io.github.movewright.search;
  exports io.github.movewright.match.internal.file to
      io.github.movewright.player;
  exports io.github.movewright.game.internal to
      io.github.movewright.ui;
  exports io.github.movewright.match.internal to
      io.github.movewright.ui;
}
