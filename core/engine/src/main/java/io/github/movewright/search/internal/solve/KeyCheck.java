package io.github.movewright.search.internal.solve;

import static io.github.movewright.internal.values.DeepValues.fingerprint;
import static io.github.movewright.internal.values.DeepValues.text;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Tests that states with equal keys have the same future, by searching a little without the key.
 * Two states that a search has merged may well look alike for many moves: a player who holds a
 * door's key moves like one who does not, until they come to the door.
 */
final class KeyCheck<S, M> {
  private static final long STATES_A_KEY = 16;
  private static final long STATES_FOR_A_SOLUTION = 128;
  private static final long STATES_FOR_A_PROOF = 20_000;
  private static final int KEYS_FOR_EACH_FURTHER_STATE = 1024;

  private final SearchProblem<S, M> problem;
  private final PuzzleRules<S, M> rules;
  private final Budget budget;

  /** A state, its successors, and the least cost of a move to each of their keys. */
  private record Future<S>(S state, boolean isGoal, List<S> successors, Map<Object, Long> costs) {}

  KeyCheck(SearchProblem<S, M> problem, PuzzleRules<S, M> rules, Budget budget) {
    this.problem = problem;
    this.rules = rules;
    this.budget = budget;
  }

  /** Tests as many real states as is fitting after a search that met so many keys. */
  void requireAfter(int keys, boolean isProof) {
    long least =
        isProof
            ? Math.min(STATES_A_KEY * keys, STATES_FOR_A_PROOF)
            : Math.min(STATES_A_KEY * keys, STATES_FOR_A_SOLUTION);
    requireAmongNearest(least + keys / KEYS_FOR_EACH_FURTHER_STATE);
  }

  private void requireAmongNearest(long mostStates) {
    ValueMap<Object, Future<S>> firstOfKey = new ValueMap<>();
    // A state that has a key needs no equals, and a rare clash here only skips a state.
    Set<Integer> seen = new HashSet<>(List.of(fingerprint(problem.start)));
    Queue<S> waiting = new ArrayDeque<>(List.of(problem.start));
    try {
      while (!waiting.isEmpty() && budget.proceed()) {
        Future<S> future = futureOf(waiting.remove());
        Object key = problem.keyOf(future.state);
        Future<S> first = firstOfKey.get(key);
        if (first == null) {
          firstOfKey.put(key, future);
        } else {
          requireAlike(first, future);
        }
        for (S next : future.successors) {
          if (seen.size() < mostStates && seen.add(fingerprint(next)) && !problem.isPruned(next)) {
            waiting.add(next);
          }
        }
      }
    } catch (RuleException beyondTheSearch) {
      // The search did without this state, so its fault must not spoil the answer.
    }
  }

  /** Throws if two states with equal keys differ in being solved, or in where their moves lead. */
  void requireAlike(S one, S other) {
    requireAlike(futureOf(one), futureOf(other));
  }

  private void requireAlike(Future<S> one, Future<S> other) {
    if (budget.isExhausted()) {
      return;
    }
    if (one.isGoal != other.isGoal) {
      throw merged(one.isGoal ? one : other, one.isGoal ? other : one, "only the first is solved");
    }
    requireMovesOf(one, other);
    requireMovesOf(other, one);
  }

  private void requireMovesOf(Future<S> one, Future<S> other) {
    one.costs.forEach(
        (key, cost) -> {
          Long twin = other.costs.get(key);
          if (twin == null) {
            throw merged(one, other, "only the first can go on to the key " + text(key));
          }
          if (!twin.equals(cost)) {
            throw merged(
                one, other, "going on to the key " + text(key) + " costs " + cost + " and " + twin);
          }
        });
  }

  private Future<S> futureOf(S state) {
    Future<S> future =
        new Future<>(state, rules.isGoal(state), new ArrayList<>(), new LinkedHashMap<>());
    if (!future.isGoal) {
      rules.successors(
          state,
          budget::proceed,
          (move, next) -> {
            future.successors.add(next);
            future.costs.merge(
                problem.keyOf(next), problem.costs.applyAsLong(state, move), Math::min);
            return budget.proceed();
          });
    }
    return future;
  }

  private IllegalStateException merged(Future<S> one, Future<S> other, String difference) {
    return new IllegalStateException(
        "withKey merges states with different futures: "
            + text(one.state)
            + " and "
            + text(other.state)
            + " both have the key "
            + text(problem.keyOf(one.state))
            + ", but "
            + difference
            + ". Keep in the key all that decides what can happen next.");
  }
}
