package io.github.movewright.search.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.internal.RuleFaults;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that a solver has been told about a puzzle, which never changes.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class SearchProblem<S, M> {
  final PuzzleRules<S, M> rules;
  final S start;
  final MoveCosts<S, M> costs;
  final @Nullable Function<? super S, ?> key;
  final Heuristic<S> heuristic;
  final boolean foresight;
  private final @Nullable Predicate<? super S> hopeless;

  private SearchProblem(
      PuzzleRules<S, M> rules,
      S start,
      MoveCosts<S, M> costs,
      @Nullable Function<? super S, ?> key,
      Heuristic<S> heuristic,
      @Nullable Predicate<? super S> hopeless,
      boolean foresight) {
    this.rules = rules;
    this.start = requireNonNull(start, "the state to start from is null");
    this.costs = costs;
    this.key = key;
    this.heuristic = heuristic;
    this.hopeless = hopeless;
    this.foresight = foresight;
  }

  /** Returns the problem of solving a game from its start, at its own costs. */
  public static <S, M> SearchProblem<S, M> of(Game<S, M> game) {
    GameRules<S, M> rules = new GameRules<>(game);
    MoveCosts<S, M> costs =
        game instanceof CostedGame<S, M> costed ? MoveCosts.of(costed) : MoveCosts.uniform();
    return new SearchProblem<>(rules, rules.start(), costs, null, Heuristic.none(), null, false);
  }

  /** Returns a problem with no game, whose function of moves has this name in reports. */
  public static <S, M> SearchProblem<S, M> of(
      S start,
      String name,
      Function<? super S, ? extends Iterable<? extends M>> moves,
      BiFunction<? super S, ? super M, ? extends S> play,
      Predicate<? super S> goal) {
    PuzzleRules<S, M> rules =
        new FunctionRules<>(
            name,
            requireNonNull(moves, name),
            requireNonNull(play, "play"),
            requireNonNull(goal, "goal"),
            false);
    return new SearchProblem<>(
        rules, start, MoveCosts.uniform(), null, Heuristic.none(), null, false);
  }

  /** Returns this problem with another start. */
  public SearchProblem<S, M> from(S start) {
    return new SearchProblem<>(rules, start, costs, key, heuristic, hopeless, foresight);
  }

  /** Returns this problem with costs that depend on the move alone. */
  public SearchProblem<S, M> withMoveCost(ToLongFunction<? super M> cost) {
    return new SearchProblem<>(
        rules, start, MoveCosts.byMove(cost), key, heuristic, hopeless, foresight);
  }

  /** Returns this problem with other costs. */
  public SearchProblem<S, M> withCost(ToLongBiFunction<? super S, ? super M> cost) {
    return new SearchProblem<>(
        rules, start, MoveCosts.byStateAndMove(cost), key, heuristic, hopeless, foresight);
  }

  /** Returns this problem with states of equal keys counting as one. */
  public SearchProblem<S, M> withKey(Function<? super S, ?> key) {
    return new SearchProblem<>(rules, start, costs, key, heuristic, hopeless, foresight);
  }

  /** Returns this problem with an estimate of the cost to go. */
  public SearchProblem<S, M> withEstimate(ToLongFunction<? super S> estimate) {
    return new SearchProblem<>(
        rules, start, costs, key, new Heuristic<>(estimate, null), hopeless, foresight);
  }

  /** Returns this problem with an estimate on packed states, or throws if it has none. */
  public SearchProblem<S, M> withPackedEstimate(LongUnaryOperator estimate) {
    if (rules.packing().filter(PackedStateSpace::hasFixedNumbers).isEmpty()) {
      throw new IllegalStateException(
          "a packed estimate needs a PackedGame whose packing() is present, and gives a state the"
              + " same number in every search; use withEstimate");
    }
    return new SearchProblem<>(
        rules, start, costs, key, new Heuristic<>(null, estimate), hopeless, foresight);
  }

  /** Returns this problem without the states that a test calls hopeless. */
  public SearchProblem<S, M> withPruning(Predicate<? super S> hopeless) {
    return new SearchProblem<>(rules, start, costs, key, heuristic, hopeless, foresight);
  }

  /** Returns this problem for a search that may see coming rolls and what is hidden. */
  public SearchProblem<S, M> withForesight() {
    return new SearchProblem<>(rules, start, costs, key, heuristic, hopeless, true);
  }

  /** Returns what a search knows a state by, which without a key is the state itself. */
  Object keyOf(S state) {
    try {
      return key == null ? state : requireNonNull(key.apply(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("key", state, thrown);
    }
  }

  boolean prunes() {
    return hopeless != null;
  }

  boolean isPruned(S state) {
    try {
      return hopeless != null && hopeless.test(state);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("pruning", state, thrown);
    }
  }
}
