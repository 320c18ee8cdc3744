import org.jspecify.annotations.NullMarked;

/** One window and one terminal player for every game, and the command line. */
@NullMarked
module io.github.movewright.player {
  requires transitive io.github.movewright.core;
  requires transitive io.github.movewright.ui;
  requires io.github.movewright.puzzles;
  requires com.formdev.flatlaf;
  requires info.picocli;
  requires java.desktop;
  requires java.logging;
  requires org.jline.terminal;
  requires org.jline.terminal.jni;
  requires static org.jspecify;

  exports io.github.movewright.player;

  opens io.github.movewright.player.cli to
      info.picocli;
}
