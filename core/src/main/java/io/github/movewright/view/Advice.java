package io.github.movewright.view;

import java.util.Objects;
import java.util.Optional;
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

  private Advice(M move, String words, @Nullable Cursor cursor) {
    this.move = Objects.requireNonNull(move, "move");
    this.words = Objects.requireNonNull(words, "words");
    this.cursor = cursor;
  }

  /** Returns the advice to play a move. A hint finds by itself the key or cell that gives it. */
  public static <M> Advice<M> of(M move) {
    return new Advice<>(move, "", null);
  }

  /** Returns this advice in words of its own, which may look further ahead than one move. */
  public Advice<M> withWords(String words) {
    return new Advice<>(move, words, cursor);
  }

  /** Returns this advice with a cell of one of the panels, to which a hint moves the cursor. */
  public Advice<M> withCursor(Cursor cursor) {
    return new Advice<>(move, words, Objects.requireNonNull(cursor, "cursor"));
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

  @Override
  public String toString() {
    return words.isEmpty() ? move.toString() : words;
  }
}
