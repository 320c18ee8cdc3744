package io.github.movewright.view;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The move that an {@link Adviser} would play, and how a hint should put it. Immutable.
 *
 * @param <M> a move
 */
public final class Advice<M> {
  private final List<M> plan;
  private final String words;
  private final @Nullable Cursor cursor;
  private final OptionalInt movesToGo;
  private final Map<Cursor, Emphasis> marks;

  private Advice(
      List<M> plan,
      String words,
      @Nullable Cursor cursor,
      OptionalInt movesToGo,
      Map<Cursor, Emphasis> marks) {
    this.marks = marks;
    this.plan = plan;
    this.words = Objects.requireNonNull(words, "words");
    this.cursor = cursor;
    this.movesToGo = movesToGo;
  }

  /** Returns the advice to play a move. A hint finds by itself the key or cell that gives it. */
  public static <M> Advice<M> of(M move) {
    return new Advice<>(
        List.of(Objects.requireNonNull(move, "move")), "", null, OptionalInt.empty(), Map.of());
  }

  /**
   * Returns the advice to play a whole plan, such as a solution. A hint gives its first move; a
   * level's par and Solution follow all of it, and ask again only if it stops short of the goal.
   *
   * @throws IllegalArgumentException if it has no move
   */
  public static <M> Advice<M> ofPlan(List<? extends M> moves) {
    if (moves.isEmpty()) {
      throw new IllegalArgumentException("a plan needs at least one move");
    }
    return new Advice<>(List.copyOf(moves), "", null, OptionalInt.empty(), Map.of());
  }

  /** Returns this advice in words of its own, which may look further ahead than one move. */
  public Advice<M> withWords(String words) {
    return new Advice<>(plan, words, cursor, movesToGo, marks);
  }

  /**
   * Returns this advice with cells that its words speak of, such as {@linkplain Emphasis#REASON
   * reasons}. A hint marks them until the state changes. A later mark on a cell replaces an
   * earlier.
   */
  public Advice<M> withMarks(Emphasis mark, Collection<Cursor> cells) {
    Map<Cursor, Emphasis> more = new LinkedHashMap<>(marks);
    cells.forEach(cell -> more.put(cell, Objects.requireNonNull(mark, "mark")));
    return new Advice<>(plan, words, cursor, movesToGo, Collections.unmodifiableMap(more));
  }

  /** Returns this advice with a cell of one of the panels, which a hint marks and points at. */
  public Advice<M> withCursor(Cursor cursor) {
    return new Advice<>(plan, words, Objects.requireNonNull(cursor, "cursor"), movesToGo, marks);
  }

  /**
   * Returns this advice with the number of moves that it takes to win, this one included.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public Advice<M> withMovesToGo(int moves) {
    if (moves < 1) {
      throw new IllegalArgumentException("there is at least 1 move to go, but got " + moves);
    }
    return new Advice<>(plan, words, cursor, OptionalInt.of(moves), marks);
  }

  /** Returns the move. */
  public M move() {
    return plan.get(0);
  }

  /** Returns the move, and any that should follow it. */
  public List<M> plan() {
    return plan;
  }

  /** Returns the words, which may be empty. */
  public String words() {
    return words;
  }

  /** Returns where a hint points, if anywhere. */
  public Optional<Cursor> cursor() {
    return Optional.ofNullable(cursor);
  }

  /** Returns the marks on the cells that it speaks of. */
  public Map<Cursor, Emphasis> marks() {
    return marks;
  }

  /** Returns how many moves it takes to win, this one included, if the adviser knows. */
  public OptionalInt movesToGo() {
    return movesToGo;
  }

  @Override
  public String toString() {
    return words.isEmpty() ? move().toString() : words;
  }
}
