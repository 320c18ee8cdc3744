package io.github.movewright.view;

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
  private final M move;
  private final String words;
  private final @Nullable Cursor cursor;
  private final OptionalInt movesToGo;

  private Advice(M move, String words, @Nullable Cursor cursor, OptionalInt movesToGo) {
    this.move = Objects.requireNonNull(move, "move");
    this.words = Objects.requireNonNull(words, "words");
    this.cursor = cursor;
    this.movesToGo = movesToGo;
  }

  /** Returns the advice to play a move. A hint finds by itself the key or cell that gives it. */
  public static <M> Advice<M> of(M move) {
    return new Advice<>(move, "", null, OptionalInt.empty());
  }

  /** Returns this advice in words of its own, which may look further ahead than one move. */
  public Advice<M> withWords(String words) {
    return new Advice<>(move, words, cursor, movesToGo);
  }

  /** Returns this advice with a cell of one of the panels, to which a hint moves the cursor. */
  public Advice<M> withCursor(Cursor cursor) {
    return new Advice<>(move, words, Objects.requireNonNull(cursor, "cursor"), movesToGo);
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
    return new Advice<>(move, words, cursor, OptionalInt.of(moves));
  }

  /** Returns the move. */
  public M move() {
    return move;
  }

  /** Returns the words, which may be empty. */
  public String words() {
    return words;
  }

  /** Returns where a hint points, if anywhere. */
  public Optional<Cursor> cursor() {
    return Optional.ofNullable(cursor);
  }

  /** Returns how many moves it takes to win, this one included, if the adviser knows. */
  public OptionalInt movesToGo() {
    return movesToGo;
  }

  @Override
  public String toString() {
    return words.isEmpty() ? move.toString() : words;
  }
}
