package io.github.movewright.view;

import io.github.movewright.view.internal.Selection;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a key or a click asks for: a move, or a change to what belongs only to the screen.
 *
 * @param <M> a move
 */
public final class Action<M> {
  private final @Nullable M move;
  private final UnaryOperator<Selection> change;
  private final String message;
  private final boolean ends;
  private final Map<String, Integer> notes;

  private Action(
      @Nullable M move,
      UnaryOperator<Selection> change,
      String message,
      boolean ends,
      Map<String, Integer> notes) {
    this.notes = notes;
    this.move = move;
    this.change = change;
    this.message = message;
    this.ends = ends;
  }

  /** Returns the action that does nothing. */
  public static <M> Action<M> none() {
    return selecting(UnaryOperator.identity());
  }

  /** Returns the action that plays a move. If the rules refuse it, the player is told why. */
  public static <M> Action<M> play(M move) {
    return new Action<>(
        Objects.requireNonNull(move, "move"), UnaryOperator.identity(), "", false, Map.of());
  }

  /** Returns the action that sets a {@link Scene#choice}, such as whose view is shown. */
  public static <M> Action<M> choose(String name, int value) {
    Objects.requireNonNull(name, "name");
    return selecting(selection -> selection.withChoice(name, value));
  }

  /**
   * Returns the action that sets a {@link Scene#choice} which is part of the player's work, such as
   * a pencil mark. Undo and Redo take it in order with the moves, and all notes of one action as
   * one step.
   */
  public static <M> Action<M> note(String name, int value) {
    return new Action<>(null, choose(name, value).change, "", false, Map.of(name, value));
  }

  /** Returns the action that puts the cursor somewhere, such as back on a board from its pad. */
  public static <M> Action<M> moveCursor(Cursor cursor) {
    Objects.requireNonNull(cursor, "cursor");
    return selecting(selection -> selection.withCursor(cursor));
  }

  /** Returns the action that only tells the player something, such as why no move fits a click. */
  public static <M> Action<M> say(String message) {
    return new Action<>(
        null,
        UnaryOperator.identity(),
        Objects.requireNonNull(message, "message"),
        false,
        Map.of());
  }

  /** Returns the action that ends play where it stands, whatever the game's status. */
  public static <M> Action<M> end() {
    return new Action<>(null, UnaryOperator.identity(), "", true, Map.of());
  }

  private static <M> Action<M> selecting(UnaryOperator<Selection> change) {
    return new Action<>(null, change, "", false, Map.of());
  }

  /**
   * Returns the action that does both, as in {@code Action.play(move).and(Action.choose("picked",
   * 0))}. The screen changes even if the move is refused.
   *
   * @throws IllegalArgumentException if both play a move
   */
  public Action<M> and(Action<M> other) {
    if (move != null && other.move != null) {
      throw new IllegalArgumentException(
          "an action plays one move, but got " + move + " and " + other.move);
    }
    Map<String, Integer> both = new TreeMap<>(notes);
    both.putAll(other.notes);
    return new Action<>(
        move == null ? other.move : move,
        selection -> other.change(change(selection)),
        message + (message.isEmpty() || other.message.isEmpty() ? "" : " ") + other.message,
        ends || other.ends,
        Collections.unmodifiableMap(both));
  }

  /** Returns the move to play, if there is one. */
  public Optional<M> move() {
    return Optional.ofNullable(move);
  }

  /** Returns the {@linkplain #note notes} that it sets, by name. */
  public Map<String, Integer> notes() {
    return notes;
  }

  /** Returns what to tell the player, which may be empty. */
  public String message() {
    return message;
  }

  /** Returns whether play ends here. */
  public boolean ends() {
    return ends;
  }

  Selection change(Selection selection) {
    return change.apply(selection);
  }
}
