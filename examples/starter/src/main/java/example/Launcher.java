package example;

import io.github.movewright.control.Playable;
import io.github.movewright.player.Player;
import java.util.List;

/** Opens a game in the terminal, or with the argument "window" in a window. */
final class Launcher {
  static void open(Playable game, String[] args) {
    if (List.of(args).contains("window")) {
      Player.window(game);
      return;
    }
    try {
      Player.terminal(game);
    } catch (IllegalStateException noTerminal) {
      System.err.println(
          "There is no terminal here, as under an IDE. To play in a window, give this program"
              + " the argument \"window\" (with Maven, -Dexec.args=window).");
      System.exit(2);
    }
  }
}
