package io.github.movewright.view.internal.advice;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.ForesightException;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import io.github.movewright.search.StateTable;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Advises in a puzzle for one player. A small puzzle is solved once, into a table; a large one is
 * searched afresh from each state. The move is the solver's hint either way.
 */
final class PuzzleAdviser<S, M> implements Adviser<S, M> {
  private static final Limits TO_SOLVE = Limits.time(Duration.ofSeconds(10));
  private static final Limits TO_TABULATE =
      Limits.states(200_000).and(Limits.memory(64L << 20)).and(Limits.time(Duration.ofSeconds(2)));

  private final Game<S, M> game;
  private final UnaryOperator<Solver<S, M>> settings;
  private @Nullable StateTable<S, M> table;
  private boolean tried;

  PuzzleAdviser(Game<S, M> game) {
    this(game, solver -> solver);
  }

  PuzzleAdviser(Game<S, M> game, UnaryOperator<Solver<S, M>> settings) {
    this.game = game;
    this.settings = settings;
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    Solver<S, M> solver = settings.apply(Solver.of(game));
    Optional<StateTable<S, M>> known = table(solver).filter(solved -> solved.contains(state));
    if (known.isPresent()) {
      if (!known.get().canWin(state)) {
        return new Answer.Impossible<>("this can no longer be won");
      }
      // Among equally cheap moves, only the search knows which one its hint takes.
      List<M> best = known.get().bestMoves(state);
      if (best.size() == 1 || (best.size() > 1 && !hasCosts())) {
        return advice(List.of(best.get(0)), known.get().movesToGo(state).orElseThrow());
      }
    }
    Solver<S, M> fromHere = solver.from(state).within(TO_SOLVE);
    return (hasCosts() ? fromHere.cheapest() : fromHere.shortest())
        .map(Solution::moves)
        .flatMap(
            moves ->
                moves.isEmpty()
                    ? new Answer.Impossible<>("already solved")
                    : advice(moves, moves.size()));
  }

  private boolean hasCosts() {
    return game instanceof CostedGame;
  }

  private Answer<Advice<M>> advice(List<M> plan, int movesToGo) {
    return new Answer.Found<>(Advice.<M>ofPlan(plan).withMovesToGo(movesToGo));
  }

  private synchronized Optional<StateTable<S, M>> table(Solver<S, M> solver) {
    if (!tried) {
      try {
        table = solver.within(TO_TABULATE).table().found().orElse(null);
        tried = table != null || !Thread.currentThread().isInterrupted();
      } catch (RuleException | ForesightException farFromAnySolution) {
        // A table visits states that no hint needs. A search reports the fault if it meets it.
        tried = true;
      }
    }
    return Optional.ofNullable(table);
  }
}
