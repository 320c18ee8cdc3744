package io.github.movewright.view;

import io.github.movewright.view.internal.Picked;
import io.github.movewright.view.internal.Selection;
import io.github.movewright.view.internal.ValueCodes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a key or a click asks for: moves, or a change to what belongs only to the screen.
 *
 * @param <M> a move
 */
public final class Action<M> {
  private final List<M> moves;
  private final List<M> options;
  private final UnaryOperator<Selection> change;
  private final String message;
  private final boolean ends;
  private final Map<String, Integer> notes;

  private Action(
      List<M> moves,
      List<M> options,
      UnaryOperator<Selection> change,
      String message,
      boolean ends,
      Map<String, Integer> notes) {
    this.moves = moves;
    this.options = options;
    this.change = change;
    this.message = message;
    this.ends = ends;
    this.notes = notes;
  }

  /** Returns the action that does nothing. */
  public static <M> Action<M> none() {
    return selecting(UnaryOperator.identity());
  }

  /** Returns the action that plays a move. If the rules refuse it, the player is told why. */
  public static <M> Action<M> play(M move) {
    return playAll(List.of(Objects.requireNonNull(move, "move")));
  }

  /**
   * Returns the action that plays moves in order, as one step for Undo. If the rules refuse any,
   * none is played. Those after the game's end are left out.
   */
  public static <M> Action<M> playAll(List<? extends M> moves) {
    return new Action<>(
        List.copyOf(moves), List.of(), UnaryOperator.identity(), "", false, Map.of());
  }

  /** Returns the action that asks which of some moves to play, unless there is only one. */
  public static <M> Action<M> playOneOf(List<? extends M> moves) {
    return moves.size() <= 1
        ? playAll(moves)
        : new Action<>(
            List.of(), List.copyOf(moves), UnaryOperator.identity(), "", false, Map.of());
  }

  /** Returns the action that sets a {@link Scene#choice}, such as whose view is shown. */
  public static <M> Action<M> choose(String name, int value) {
    Objects.requireNonNull(name, "name");
    return selecting(selection -> selection.withChoice(name, value));
  }

  /**
   * Returns the action that sets a choice of any type, such as a tool, for {@link
   * Scene#remembered}. A saved game knows the value by its {@code toString}, with a set in any
   * order.
   */
  public static <M> Action<M> remember(String name, Object value) {
    return choose(name, ValueCodes.of(value));
  }

  /** Returns the action that takes back a choice, as if it had never been made. */
  public static <M> Action<M> forget(String name) {
    return choose(name, 0);
  }

  /**
   * Returns the action that sets a {@link Scene#choice} which is part of the player's work, such as
   * a pencil mark. Undo and Redo take it in order with the moves, and all notes of one action as
   * one step.
   */
  public static <M> Action<M> note(String name, int value) {
    return new Action<>(
        List.of(), List.of(), choose(name, value).change, "", false, Map.of(name, value));
  }

  /** Returns the action that puts the cursor somewhere, such as back on a board from its pad. */
  public static <M> Action<M> moveCursor(Cursor cursor) {
    Objects.requireNonNull(cursor, "cursor");
    return selecting(selection -> selection.withCursor(cursor));
  }

  /** Returns the action that only tells the player something, such as why no move fits a click. */
  public static <M> Action<M> say(String message) {
    Objects.requireNonNull(message, "message");
    return new Action<>(List.of(), List.of(), UnaryOperator.identity(), message, false, Map.of());
  }

  /** Returns the action that ends play where it stands, whatever the game's status. */
  public static <M> Action<M> end() {
    return new Action<>(List.of(), List.of(), UnaryOperator.identity(), "", true, Map.of());
  }

  static <M> Action<M> pick(Picked picked) {
    return selecting(selection -> selection.withPicked(picked));
  }

  private static <M> Action<M> selecting(UnaryOperator<Selection> change) {
    return new Action<>(List.of(), List.of(), change, "", false, Map.of());
  }

  /**
   * Returns the action that does both, as in {@code Action.play(move).and(Action.forget("tool"))}.
   * Their moves are played as by {@link #playAll}. The screen changes even if they are refused.
   */
  public Action<M> and(Action<M> other) {
    Map<String, Integer> both = new TreeMap<>(notes);
    both.putAll(other.notes);
    return new Action<>(
        Stream.concat(moves.stream(), other.moves.stream()).toList(),
        Stream.concat(options.stream(), other.options.stream()).toList(),
        selection -> other.change(change(selection)),
        message + (message.isEmpty() || other.message.isEmpty() ? "" : " ") + other.message,
        ends || other.ends,
        Collections.unmodifiableMap(both));
  }

  /** Returns the first move to play, if there is one. */
  public Optional<M> move() {
    return moves.stream().findFirst();
  }

  /** Returns the moves to play, in order. */
  public List<M> moves() {
    return moves;
  }

  /** Returns the moves among which the player is to be {@linkplain #playOneOf asked}, if any. */
  public List<M> options() {
    return options;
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
