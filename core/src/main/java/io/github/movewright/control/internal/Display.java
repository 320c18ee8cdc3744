package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * All that a front end shows at one moment.
 *
 * @param notice how the game ended, or nothing while it goes on; it stays during a replay
 * @param message the answer to what the player last did, or what the game is waiting for
 * @param keys reminders of the game's keys, for when there is no message; none after the end
 * @param offered the requests that would do something now
 */
public record Display(
    String title,
    Screen screen,
    String notice,
    String message,
    List<String> keys,
    boolean paused,
    Set<Command> offered,
    Optional<Display.Progress> replay) {
  /** Returns as many of the reminders as fit on a line. */
  public String keysThatFit(Predicate<String> fits) {
    String line = "";
    for (String reminder : keys) {
      String longer = line.isEmpty() ? reminder : line + "   " + reminder;
      if (!fits.test(longer)) {
        break;
      }
      line = longer;
    }
    return line;
  }

  /**
   * How far a replay has got.
   *
   * @param fraction from 0 to 1
   * @param place the same in words
   * @param speed such as "2x"
   */
  public record Progress(double fraction, String place, String speed) {}
}
