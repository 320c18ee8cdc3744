package io.github.movewright.control;

import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * All that a front end shows at one moment, apart from a {@link Form} in front of it.
 *
 * @param title the game's name
 * @param caption the preset and seed, or the level with its par and best; may be empty
 * @param screen the game, also while a form is in front of it
 * @param showing a number that changes when the screen is no longer of the same match, or goes
 *     blank or back; nothing should glide across such a change
 * @param notice how the game ended, or nothing while it goes on; it stays during a replay
 * @param message the answer to what the player last did, or what the game is waiting for; while a
 *     form is up, only what concerns that
 * @param warning what is wrong with the storage, for as long as it is; mostly empty
 * @param progress how far a game has been loaded, from 0 to 1, while one is
 * @param keys the game's keys, from their names to their uses; none after the end
 * @param commands those that this game has, in the order of their buttons
 * @param enabled those that would do something now
 * @param selected those that are switched on: pause, replay and motion
 * @param next those to offer beside the notice, the likeliest first
 * @param replay how far the replay has got, while one is being watched
 */
public record Display(
    String title,
    String caption,
    Screen screen,
    int showing,
    String notice,
    String message,
    String warning,
    OptionalDouble progress,
    Map<String, String> keys,
    List<Command> commands,
    Set<Command> enabled,
    Set<Command> selected,
    List<Command> next,
    Optional<Display.ReplayPlace> replay) {
  /** What is shown where there is no game, or none that may be seen. */
  public static final Screen BLANK =
      Screen.of(Panel.of(1, 1, cell -> Tile.empty()).withStyle(Panel.Style.FIELD));

  /** Returns the title and the caption as one line. */
  public String heading() {
    return caption.isEmpty() ? title : title + " - " + caption;
  }

  /** Returns whether the game or its replay stands still. */
  public boolean paused() {
    return selected.contains(Command.PAUSE);
  }

  /** Returns whether parts glide from one screen to the next. */
  public boolean motion() {
    return selected.contains(Command.MOTION);
  }

  /**
   * How far a replay has got.
   *
   * @param fraction from 0 to 1
   * @param place the same in words
   * @param speed such as "2x"
   */
  public record ReplayPlace(double fraction, String place, String speed) {}
}
