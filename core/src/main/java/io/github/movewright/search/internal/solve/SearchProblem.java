package io.github.movewright.search.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that a solver has been told about a puzzle. Immutable.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class SearchProblem<S, M> {
  final PuzzleRules<S, M> rules;
  final S start;
  final ToLongBiFunction<S, M> cost;
  final @Nullable Function<? super S, ?> key;
  final @Nullable ToLongFunction<? super S> estimate;

  private SearchProblem(
      PuzzleRules<S, M> rules,
      S start,
      ToLongBiFunction<S, M> cost,
      @Nullable Function<? super S, ?> key,
      @Nullable ToLongFunction<? super S> estimate) {
    this.rules = rules;
    this.start = requireNonNull(start, "the state to start from is null");
    this.cost = cost;
    this.key = key;
    this.estimate = estimate;
  }

  /** Returns the problem of solving a game from its start, at its own costs. */
  public static <S, M> SearchProblem<S, M> of(Game<S, M> game) {
    ToLongBiFunction<S, M> cost =
        game instanceof CostedGame<S, M> costed
            ? MoveCosts.checked(costed::cost)
            : MoveCosts.uniform();
    GameRules<S, M> rules = new GameRules<>(game);
    return new SearchProblem<>(rules, rules.start(), cost, null, null);
  }

  /** Returns a problem in which a move is the state that it leads to. */
  public static <S> SearchProblem<S, S> of(
      S start,
      Function<? super S, ? extends Iterable<? extends S>> successors,
      Predicate<? super S> goal) {
    return new SearchProblem<>(
        new FunctionRules<>(successors, goal, false), start, MoveCosts.uniform(), null, null);
  }

  /** Returns this problem with another start. */
  public SearchProblem<S, M> from(S start) {
    return new SearchProblem<>(rules, start, cost, key, estimate);
  }

  /** Returns this problem with other costs. */
  public SearchProblem<S, M> withCost(ToLongBiFunction<? super S, ? super M> cost) {
    return new SearchProblem<>(rules, start, MoveCosts.checked(cost), key, estimate);
  }

  /** Returns this problem with states of equal keys counting as one. */
  public SearchProblem<S, M> withKey(Function<? super S, ?> key) {
    return new SearchProblem<>(rules, start, cost, key, estimate);
  }

  /** Returns this problem with an estimate of the cost to go. */
  public SearchProblem<S, M> withEstimate(ToLongFunction<? super S> estimate) {
    return new SearchProblem<>(rules, start, cost, key, estimate);
  }

  /** Returns whether every move costs 1 and there is no estimate. */
  public boolean suitsBreadthFirst() {
    return MoveCosts.isUniform(cost) && estimate == null;
  }
}
