package io.github.movewright.search;

import io.github.movewright.game.Status;
import io.github.movewright.search.internal.AnytimeSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The move that an {@link Opponent} chose, and what it knows of its worth.
 *
 * <p>Nothing is proved that rests on an evaluation, a playout, the limit on depth, a shortlist that
 * left a legal move out, a roll, something hidden, or a player who gains the same by two moves that
 * treat the others differently. {@link AlphaBeta} proves nothing where two players have scores, and
 * {@link MonteCarlo} nothing in a game with dice or hidden parts.
 *
 * @param candidates the chosen move, and then the others from best to worst. A move that the search
 *     never got to rate is left out. Where a limit stops alpha-beta part-way through a depth, some
 *     values are from the depth before.
 * @param outcome how the game ends when all play perfectly, if that is proved. Play that never ends
 *     counts as drawn. A forced win can be proved while other moves are unexplored.
 * @param limit the limit that cut the search short, if one did
 * @param progress how far the search got
 * @param <M> a move
 */
public record Choice<M>(
    List<Candidate<M>> candidates,
    Optional<Status> outcome,
    Optional<Limit> limit,
    Progress progress) {
  /** Copies the candidates, and refuses a choice that has none. */
  public Choice {
    candidates = List.copyOf(candidates);
    if (candidates.isEmpty()) {
      throw new IllegalArgumentException("a choice needs a candidate: the chosen move");
    }
  }

  /** Returns a choice that is not proved, for an opponent of your own. */
  public static <M> Choice<M> of(M move, double value, Progress progress) {
    List<M> line = List.of(Objects.requireNonNull(move, "move"));
    long states = Objects.requireNonNull(progress, "progress").states();
    return new Choice<>(
        List.of(new Candidate<>(line, value, false, states)),
        Optional.empty(),
        Optional.empty(),
        progress);
  }

  static <M> Answer<Choice<M>> madeBy(AnytimeSearch<M> search, Budget budget) {
    // A search that the heap cuts short has a move like any other, so this answer does not matter.
    budget.run(
        () -> {
          search.run();
          return new Answer.Found<>(search);
        });
    List<Candidate<M>> candidates = new ArrayList<>(search.candidates());
    candidates
        .subList(1, candidates.size())
        .sort(Comparator.comparingDouble(each -> -each.value()));
    Optional<Limit> limit =
        budget.isExhausted() ? Optional.of(budget.stopped().limit()) : Optional.empty();
    return new Answer.Found<>(new Choice<>(candidates, search.outcome(), limit, budget.progress()));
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

  /** Returns whether the {@link #outcome} is known, and with it that no move does better. */
  public boolean isProved() {
    return outcome.isPresent();
  }

  @Override
  public String toString() {
    return move() + outcome.map(end -> " (proved: " + end + ")").orElse(" (not proved)");
  }
}
