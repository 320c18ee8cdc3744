package io.github.movewright.search.internal.solve;

import static io.github.movewright.internal.values.DeepValues.text;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tests that states with equal keys have the same future. It samples the unequal states that a
 * search merges, and plays on from those that were dropped. They may well look alike for many
 * moves: a player who holds a door's key moves like one who does not, until they come to the door.
 */
final class KeyCheck<S, M> {
  // Every merge is looked at until this much effort is spent, and from then on ever fewer.
  private static final int EFFORT_A_ROUND = 2048;
  private static final int EFFORT_FOR_A_TWIN = 64;
  private static final int[] MERGES_A_SAMPLE = {1, 61, 509, 2039};

  private static final int KEYS_A_TEST = 2048;
  private static final int MOST_TESTS_A_KEY = 16;
  private static final int KEYS_TIMES_EXTRA_TESTS = 1 << 20;
  private static final int EXTRA_TESTS_FOR_A_PROOF = 20_000;

  private final ObjectStateSpace<S, M> space;
  private final SearchProblem<S, M> problem;
  private final Budget budget;
  private final List<Twins.Pair<S>> merges = new ArrayList<>();
  private boolean isSparse;
  private int effort;

  /** A state, its successors, and the least cost of a move to each of their keys. */
  private record Future<S>(S state, boolean isGoal, List<S> successors, Map<Object, Long> costs) {}

  KeyCheck(ObjectStateSpace<S, M> space) {
    this.space = space;
    this.problem = space.problem;
    this.budget = space.budget;
  }

  /** Notes that the search keeps few of its states, so that the test must find twins by itself. */
  void expectFewNodes() {
    isSparse = true;
    merges.add(new Twins.Pair<>(space.keyAt(StateSpace.START), problem.start, problem.start));
  }

  /** Notes that the search takes a state for a node's. Returns in how many merges to call again. */
  int sample(S state, int node) {
    S kept = space.state(node);
    boolean isTwin = !kept.equals(state);
    if (isTwin) {
      merges.add(new Twins.Pair<>(space.keyAt(node), kept, state));
    }
    int mostEffort = EFFORT_A_ROUND * (MERGES_A_SAMPLE.length - 1);
    effort = Math.min(effort + (isTwin ? EFFORT_FOR_A_TWIN : 1), mostEffort);
    return MERGES_A_SAMPLE[effort / EFFORT_A_ROUND];
  }

  /** Throws if a merged state, or one that follows from it, is unlike the one that was kept. */
  void requireSoundMerges(boolean isProof) {
    // One merge that the samples passed over can make a proof false, so spare tests look for it.
    int unseenNodes = isProof && effort >= EFFORT_A_ROUND ? space.size() : 0;
    if (merges.isEmpty() && unseenNodes == 0) {
      return;
    }
    Twins<S> twins = new Twins<>();
    ValueMap<Object, S> firstOfKey = new ValueMap<>();
    merges.stream().filter(pair -> !problem.isPruned(pair.twin())).forEach(twins::add);
    merges.clear();
    for (long left = testsAfter(space.size(), isProof); left > 0 && budget.proceed(); left--) {
      Twins.Pair<S> pair = twins.next();
      if (pair == null && unseenNodes == 0) {
        return;
      }
      try {
        Future<S> future = futureOf(pair == null ? space.state(--unseenNodes) : pair.twin());
        if (pair != null) {
          requireAlike(futureOf(pair.kept()), future);
        }
        addTwinsAfter(future, twins, firstOfKey);
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
      }
    }
  }

  // A small search is over in a blink, so it can afford more tests than its share.
  private static long testsAfter(long keys, boolean isProof) {
    long extra = isProof ? EXTRA_TESTS_FOR_A_PROOF : KEYS_TIMES_EXTRA_TESTS / Math.max(1, keys);
    return keys / KEYS_A_TEST + Math.min(MOST_TESTS_A_KEY * keys, extra);
  }

  private void addTwinsAfter(Future<S> future, Twins<S> twins, ValueMap<Object, S> firstOfKey) {
    for (S next : future.successors) {
      Object key = problem.keyOf(next);
      int node = space.nodeOfKey(key);
      if (node != StateSpace.NONE) {
        S kept = space.state(node);
        if ((isSparse || !kept.equals(next)) && !problem.isPruned(next)) {
          twins.add(new Twins.Pair<>(key, kept, next));
        }
      } else if (isSparse && !problem.isPruned(next)) {
        twins.add(new Twins.Pair<>(key, firstOfKey.computeIfAbsent(key, unmet -> next), next));
      }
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
        new Future<>(state, space.rules.isGoal(state), new ArrayList<>(), new LinkedHashMap<>());
    if (!future.isGoal) {
      space.rules.successors(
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
