package io.github.movewright.search.internal.solve;

import static io.github.movewright.search.internal.solve.StateSpace.NONE;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays on from twins after a search, and throws if one has another future than the state that was
 * kept. Random walks find what shows all over, or in the long run as fuel does. What shows in one
 * place only is left to a {@link TwinFlood}.
 */
final class TwinTrial<S, M> {
  // Walks get a share of the keys, and spare steps that dwindle as a search grows.
  private static final int KEYS_FOR_A_STEP = 1024;
  private static final int SPARE_STEPS_TIMES_KEYS = 40_000;
  private static final int MOST_SPARE_STEPS = 80;
  private static final int MOST_STEPS_A_KEY = 8;

  private static final int KEYS_OF_A_SHORT_PROBE = 300;
  private static final int SPARE_KEYS_OF_A_LONG_PROBE = 40_000;

  final ObjectStateSpace<S, M> space;
  final Differences differences;
  final KeyWatch<S> watch;
  private final long keys;
  private final GoalProbe<S, M> probe;
  private final BitSet walked = new BitSet();

  // Keys that the search has no node for are numbered on from its last.
  private final ValueMap<Object, Integer> nodesBeyond = new ValueMap<>();
  private final List<S> keptBeyond = new ArrayList<>();

  TwinTrial(ObjectStateSpace<S, M> space, KeyWatch<S> watch, long keys) {
    this.space = space;
    this.watch = watch;
    this.keys = keys;
    this.probe = new GoalProbe<>(space);
    int leastTwins = keys <= TwinFlood.SMALL_SEARCH ? 1 : KeyWatch.FIRST_TWINS;
    this.differences = new Differences(watch, leastTwins, twin -> keptAt(nodeOf(twin)));
  }

  /**
   * Throws if a twin is unlike its node.
   *
   * @param beforeDeadEnd a state whose twins may be about to run out of something
   */
  void run(boolean isProof, @Nullable S beforeDeadEnd) {
    List<S> starts = new ArrayList<>(beforeDeadEnd == null ? List.of() : List.of(beforeDeadEnd));
    watch.gaps().forEach(gap -> starts.add(gap.twins.get(gap.twins.size() - 1)));
    if (starts.isEmpty()) {
      starts.add(space.problem.start);
    }
    TwinFlood<S, M> flood = new TwinFlood<>(this, keys, isProof);
    long spare =
        Math.min(MOST_SPARE_STEPS, isProof ? MOST_SPARE_STEPS : SPARE_STEPS_TIMES_KEYS / keys);
    long steps = keys / KEYS_FOR_A_STEP + Math.min(MOST_STEPS_A_KEY * keys, spare);
    // Each walk may take half of the steps that are left. A small search is flooded anyway, so its
    // walks serve only to find a count of moves.
    boolean isSmall = keys <= TwinFlood.SMALL_SEARCH;
    for (int walks = 0; steps > 0 && (!isSmall || differences.wantsValues()); walks++) {
      S state = starts.get(walks % starts.size());
      for (long stop = steps / 2; steps > stop && state != null; steps--) {
        state = step(state, NodeIndex.mix(steps) >>> 2, flood.takesEverySort());
      }
    }
    flood.run();
  }

  /** Tests a state, and returns a twin that it leads to, at a new key if it can. */
  private @Nullable S step(S state, int firstMove, boolean notesValues) {
    try {
      if (space.problem.isPruned(state) || !space.budget.proceed()) {
        return null;
      }
      if (notesValues) {
        differences.noteValues(state);
      }
      int node = nodeOf(state);
      walked.set(node);
      Outlook<S> twin = Outlook.of(state, space);
      compare(node, twin, false);
      S chosen = null;
      for (int tried = 0; tried < twin.next().size(); tried++) {
        int move = (firstMove + tried) % twin.next().size();
        int next = knownNodeOf(twin.keys().get(move));
        if (next != NONE && watch.gapBetween(keptAt(next), twin.next().get(move)) != 0) {
          chosen = twin.next().get(move);
          if (!walked.get(next)) {
            break;
          }
        }
      }
      return chosen;
    } catch (RuleException beyondTheSearch) {
      // The search did without this state, so its fault must not spoil the answer.
      return null;
    }
  }

  /**
   * Throws if a twin is unlike its node.
   *
   * @param isThorough whether to look far for a goal that the pruning has hidden
   * @return the kept state's successors, if their keys have been numbered for the twin to go on
   */
  List<S> compare(int node, Outlook<S> twin, boolean isThorough) {
    Outlook<S> kept = Outlook.of(keptAt(node), space);
    long reach = isThorough ? SPARE_KEYS_OF_A_LONG_PROBE + space.size() : KEYS_OF_A_SHORT_PROBE;
    kept.requireLike(twin, space, lost -> probe.findsAGoalFrom(lost, reach));
    if (space.budget.isExhausted()) {
      return List.of();
    }
    differences.learn(kept, twin);
    // Where the search had no need to go on, nor has a twin, unless its estimate is lower.
    if (!space.isSparse() && space.estimateOf(twin.state()) >= space.estimateOf(kept.state())) {
      return List.of();
    }
    kept.next().removeIf(space.problem::isPruned);
    kept.next().forEach(this::nodeOf);
    return kept.next();
  }

  /** Returns the node of a key, or {@link StateSpace#NONE}. */
  int knownNodeOf(Object key) {
    int node = space.nodeOfKey(key);
    Integer beyond = node == NONE ? nodesBeyond.get(key) : null;
    return beyond == null ? node : beyond;
  }

  /** Returns the node of a state's key, new if need be. */
  int nodeOf(S state) {
    Object key = space.problem.keyOf(state);
    int node = knownNodeOf(key);
    if (node == NONE) {
      node = space.size() + keptBeyond.size();
      nodesBeyond.put(key, node);
      keptBeyond.add(state);
      space.budget.keep(new Object[] {state, key});
    }
    return node;
  }

  S keptAt(int node) {
    return node < space.size() ? space.state(node) : keptBeyond.get(node - space.size());
  }
}
