package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.Optional;

/**
 * The quickest win that a player can force against all others together, or else the slowest loss.
 * Monte Carlo asks for it, since its own samples cannot tell which of many wins makes progress.
 *
 * @param line the player's move, and the play that follows
 * @param end how that line ends
 * @param isPerfectPlay whether the others too can do no better than that end
 */
public record ForcedEnd<M>(List<M> line, Status end, boolean isPerfectPlay) {
  /**
   * Looks for it so many moves ahead, spending at most so many states of the budget.
   *
   * @param moves the state's legal moves; of two that do equally well, the earlier is preferred
   */
  @SuppressWarnings("ReferenceEquality") // only the root needs the order
  public static <S, M> Optional<ForcedEnd<M>> find(
      TurnBasedRules<S, M> rules,
      S state,
      List<M> moves,
      int mostDepth,
      Budget budget,
      long mostStates) {
    IterativeDeepening<S, M> search =
        new IterativeDeepening<>(
            rules,
            new AlphaBetaOptions<S, M>(null, each -> each == state ? moves : List.of(), false),
            Helpers.none(Integer.MAX_VALUE, budget),
            budget,
            state,
            mostDepth,
            true);
    search.runUntil(budget.statesLeft() - mostStates);
    if (!search.isDecided()) {
      return Optional.empty();
    }
    List<M> line = search.candidates().get(0).line();
    Reached<S> end = search.endOf(line);
    boolean isPerfectPlay = search.outcome().isPresent() && rules.highestPlayer() <= 2;
    return Optional.of(new ForcedEnd<>(line, end.status(), isPerfectPlay))
        .filter(found -> found.end.isOver());
  }
}
