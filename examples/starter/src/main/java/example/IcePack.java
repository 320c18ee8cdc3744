package example;

import io.github.movewright.player.Player;
import java.util.List;

/** Plays a pack of {@link IceLevels} in the terminal, or with "window" in a window. */
final class IcePack {
  public static void main(String[] args) {
    if (List.of(args).contains("window")) {
      Player.window(IceLevels.pack());
    } else {
      Player.terminal(IceLevels.pack());
    }
  }
}
