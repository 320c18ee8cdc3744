package example;

import io.github.movewright.control.Playable;
import io.github.movewright.player.Player;
import java.util.List;

/** Opens games in the terminal, or with the argument "window" in a window. */
final class Launcher {
  static void open(String[] args, Playable... games) {
    if (List.of(args).contains("window")) {
      Player.window(games);
      return;
    }
    try {
      Player.terminal(games);
    } catch (IllegalStateException noTerminal) {
      System.err.println(
          "There is no terminal here, as under an IDE. To play in a window, give this program"
              + " the argument \"window\" (with Maven, -Dexec.args=window).");
      System.exit(2);
    }
  }
}
