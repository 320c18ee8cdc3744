package io.github.movewright.search;

import io.github.movewright.game.Status;
import io.github.movewright.search.internal.Decision;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The move that an {@link Opponent} chose, and what it knows of its worth.
 *
 * @param <M> a move
 */
public final class Choice<M> {
  private final M move;
  private final double value;
  private final @Nullable Status outcome;
  private final @Nullable Limit limit;
  private final Progress progress;

  private Choice(
      M move, double value, @Nullable Status outcome, @Nullable Limit limit, Progress progress) {
    this.move = Objects.requireNonNull(move, "move");
    this.value = value;
    this.outcome = outcome;
    this.limit = limit;
    this.progress = Objects.requireNonNull(progress, "progress");
  }

  /** Returns a choice that is not proved, for an opponent of your own. */
  public static <M> Choice<M> of(M move, double value, Progress progress) {
    return new Choice<>(move, value, null, null, progress);
  }

  static <M> Answer<Choice<M>> found(Decision<M> decision, Budget budget) {
    Limit limit = budget.isExhausted() ? budget.stopped().limit() : null;
    return new Answer.Found<>(
        new Choice<>(
            decision.move(), decision.value(), decision.outcome(), limit, budget.progress()));
  }

  static <M> Answer<Choice<M>> noMove(Status status) {
    return new Answer.Impossible<>(
        status.isOver() ? "the game is over: " + status : "there is no legal move");
  }

  /** Returns the move. */
  public M move() {
    return move;
  }

  /**
   * Returns how good the move seems for the player who makes it: 0 is even, and more is better.
   * {@link AlphaBeta} gives the units of its evaluation, and an infinity where it sees a forced win
   * or loss. {@link MonteCarlo} gives from -1 to 1.
   */
  public double value() {
    return value;
  }

  /** Returns whether the {@link #outcome} is known, and with it that no move does better. */
  public boolean isProved() {
    return outcome != null;
  }

  /**
   * Returns how the game ends when both play perfectly, if that is proved: won by a player, or
   * drawn. Play that never ends counts as drawn.
   */
  public Optional<Status> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Returns the limit that cut the search short, if one did. */
  public Optional<Limit> limit() {
    return Optional.ofNullable(limit);
  }

  /** Returns how far the search got. */
  public Progress progress() {
    return progress;
  }

  @Override
  public String toString() {
    return move + (outcome == null ? " (not proved)" : " (proved: " + outcome + ")");
  }
}
