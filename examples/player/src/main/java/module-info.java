import org.jspecify.annotations.NullMarked;

/** One window and one terminal player for every game, and the command line. */
@NullMarked
module io.github.movewright.player {
  requires transitive io.github.movewright.core;
  requires io.github.movewright.puzzles;
  requires info.picocli;
  requires static org.jspecify;

  exports io.github.movewright.player;

  opens io.github.movewright.player.cli to
      info.picocli;
}
