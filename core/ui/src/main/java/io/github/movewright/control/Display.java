package io.github.movewright.control;

import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * All that a front end shows at one moment, apart from a {@link Form} in front of it.
 *
 * @param title the game's name
 * @param caption the preset or the level; may be empty
 * @param standing for a level, what its moves add up to, and its par and best, by name
 * @param screen the game, also while a form is in front of it
 * @param showing a number that changes when the screen is no longer of the same match, or goes
 *     blank or back; nothing should glide across such a change
 * @param notice how the game ended, or nothing while it goes on; it stays during a replay
 * @param message the answer to what the player last did, or what the game is waiting for; while a
 *     form is up, only what concerns that
 * @param refusal the message as a sentence for {@link
 *     io.github.movewright.view.draw.ScreenRenderer#say}, if it refuses a move at the cursor;
 *     mostly empty
 * @param warning what is wrong with the storage, for as long as it is; mostly empty
 * @param progress how far a game has been loaded, from 0 to 1, while one is
 * @param keys the game's keys, from their names to their uses; none after the end
 * @param commands those that this game has, in the order of their buttons
 * @param toolbar the few of those that deserve a button of their own; the others go in a menu
 * @param enabled those that would do something now
 * @param selected those that are switched on: pause, replay and motion
 * @param card what to put before the player when the game has ended or is paused
 * @param replay how far the replay has got, while one is being watched
 */
public record Display(
    String title,
    String caption,
    Map<String, String> standing,
    Screen screen,
    int showing,
    String notice,
    String message,
    String refusal,
    String warning,
    OptionalDouble progress,
    Map<String, String> keys,
    List<Command> commands,
    List<Command> toolbar,
    Set<Command> enabled,
    Set<Command> selected,
    Optional<Display.Card> card,
    Optional<Display.ReplayPlace> replay) {
  /** What is shown where there is no game, or none that may be seen. */
  public static final Screen BLANK =
      Screen.of(Panel.of(1, 1, cell -> Tile.empty()).withStyle(Panel.Style.FIELD));

  /** Returns the title, the caption and the standing as one line. */
  public String heading() {
    String figures = Plays.inOneLine(standing);
    return title
        + (caption.isEmpty() ? "" : " - " + caption)
        + (figures.isEmpty() ? "" : ": " + figures);
  }

  /**
   * Returns the figures to show with the board, or on the card: the screen's, the standing and an
   * ending's time.
   */
  public Map<String, String> scores() {
    Map<String, String> all = new LinkedHashMap<>(screen.scores());
    standing.forEach(all::putIfAbsent);
    card.filter(shown -> shown.kind() != Card.Kind.PAUSED)
        .map(Card::time)
        .filter(time -> time.toSeconds() > 0)
        .ifPresent(time -> screen.withScore("Time", time).scores().forEach(all::putIfAbsent));
    return all;
  }

  /** Returns the commands that the card offers, or none. */
  public List<Command> next() {
    return card.map(Card::next).orElse(List.of());
  }

  /** Returns whether there is a card of a kind. */
  public boolean shows(Card.Kind kind) {
    return card.filter(shown -> shown.kind() == kind).isPresent();
  }

  /**
   * Returns whether the match of an earlier display has just been won, which deserves a flourish.
   */
  public boolean isWonSince(Display before) {
    return shows(Card.Kind.WON) && before.showing == showing && before.notice.isEmpty();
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
   * An ending or a pause. The {@link Display#scores} and the {@link Display#message} belong on it.
   *
   * @param title the result, or the word for a pause
   * @param time how long the match has run
   * @param next the commands to offer, the likeliest first
   */
  public record Card(Card.Kind kind, String title, Duration time, List<Command> next) {
    /** What has happened. More may come. */
    public enum Kind {
      /** A person has won, with no look at the solution. */
      WON,
      /** The game has ended in any other way. */
      OVER,
      /** A real-time game stands still. */
      PAUSED
    }

    /** Returns the words on the button of one of its commands. */
    public String label(Command command) {
      return command == Command.PAUSE ? "Go on" : command.label();
    }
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
