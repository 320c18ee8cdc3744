package io.github.movewright.search;

import io.github.movewright.game.Status;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.Decision;
import io.github.movewright.search.internal.RatedMove;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The move that an {@link Opponent} chose, and what it knows of its worth.
 *
 * @param <M> a move
 */
public final class Choice<M> {
  private final List<Candidate<M>> candidates;
  private final @Nullable Status outcome;
  private final @Nullable Limit limit;
  private final Progress progress;

  private Choice(
      List<RatedMove<M>> moves,
      @Nullable Status outcome,
      @Nullable Limit limit,
      Progress progress) {
    this.candidates = moves.stream().map(Candidate::new).toList();
    this.outcome = outcome;
    this.limit = limit;
    this.progress = progress;
  }

  /** Returns a choice that is not proved, for an opponent of your own. */
  public static <M> Choice<M> of(M move, double value, Progress progress) {
    List<M> line = List.of(Objects.requireNonNull(move, "move"));
    long states = Objects.requireNonNull(progress, "progress").states();
    return new Choice<>(List.of(new RatedMove<>(line, value, false, states)), null, null, progress);
  }

  static <M> Answer<Choice<M>> madeBy(
      AnytimeSearch<M> search, TurnBasedRules<?, M> rules, Budget budget) {
    // A search that the heap cuts short has a move like any other, so this answer does not matter.
    budget.run(
        () -> {
          search.run();
          return new Answer.Found<>(search);
        });
    Decision<M> decision = search.decision();
    Status outcome = rules.readsTheFuture() ? null : decision.outcome();
    Limit limit = budget.isExhausted() ? budget.stopped().limit() : null;
    return new Answer.Found<>(new Choice<>(decision.moves(), outcome, limit, budget.progress()));
  }

  static <M> Answer<Choice<M>> noMove(Status status) {
    return new Answer.Impossible<>(
        status.isOver() ? "the game is over: " + status : "there is no legal move");
  }

  /** Returns the move. */
  public M move() {
    return candidates.get(0).move();
  }

  /**
   * Returns how good the move seems for the player who makes it: 0 is even, and more is better.
   * {@link AlphaBeta} gives the units of its evaluation, and an infinity where it sees a forced win
   * or loss. {@link MonteCarlo} gives from -1 to 1. In a game with scores, both give the score that
   * they expect.
   */
  public double value() {
    return candidates.get(0).value();
  }

  /** Returns the chosen move and the replies that are expected: its {@link Candidate#line}. */
  public List<M> line() {
    return candidates.get(0).line();
  }

  /**
   * Returns the chosen move, and then the others from best to worst. A move that the search never
   * got to rate is left out. Where a limit stops alpha-beta part-way through a depth, some values
   * are from the depth before.
   */
  public List<Candidate<M>> candidates() {
    return candidates;
  }

  /** Returns whether the {@link #outcome} is known, and with it that no move does better. */
  public boolean isProved() {
    return outcome != null;
  }

  /**
   * Returns how the game ends when all play perfectly, if that is proved. Play that never ends
   * counts as drawn. A forced win can be proved while other moves are unexplored.
   *
   * <p>Nothing is proved that rests on an evaluation, a playout, the limit on depth, a shortlist
   * that left a legal move out, a roll, something hidden, or a player who gains the same by two
   * moves that treat the others differently. {@link AlphaBeta} proves nothing where two players
   * have scores, and {@link MonteCarlo} nothing in a game with dice or hidden parts.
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
    return move() + (outcome == null ? " (not proved)" : " (proved: " + outcome + ")");
  }
}
