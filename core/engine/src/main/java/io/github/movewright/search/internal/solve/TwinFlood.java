package io.github.movewright.search.internal.solve;

import static io.github.movewright.search.internal.solve.StateSpace.NONE;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.internal.solve.Differences.Sort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes each sort of twin to every key, since a player who holds a door's key moves like one who
 * does not until they come to the door. It does so first for rare sorts, which sound keys seldom
 * have, and for the others only in a small search or before a proof.
 */
final class TwinFlood<S, M> {
  /** A search of up to this many keys has too few twins to tell which sorts are rare. */
  static final int SMALL_SEARCH = 300;

  // Up to the size of a level that is made by hand, every sort is tested.
  private static final int HAND_MADE = 2_000;
  private static final int TESTS_A_HAND_MADE_KEY = 3;

  // A search of this many keys gets a test for each. A smaller one gets more, and a larger fewer,
  // except for the rare sorts before a proof.
  private static final long MIDDLE_SEARCH = 40_000;

  // These end the tests where there is no end of sorts.
  private static final int MOST_TESTS_A_KEY = 16;
  private static final int RARE_SORTS = 4;
  private static final int SPARE_TESTS = 8192;

  // A gate may open at every tenth move, so a small proof tries each key with several counts.
  private static final int MOST_COUNTS = 12;
  private static final int TESTS_OF_COUNTS = 3000;

  private static final int TESTS_FOR_A_COMPARISON = 16;
  private static final int FEW_GAPS = 8;

  /** One in a node's list of twins, with its gap to the node's state. */
  private record Twin<S>(S state, int node, int gap, Sort sort, @Nullable Twin<S> before) {}

  private final TwinTrial<S, M> trial;
  private final ObjectStateSpace<S, M> space;
  private final KeyWatch<S> watch;
  private final Differences differences;
  private final boolean isProof;
  private final long counts;
  private final Deque<Twin<S>> rare = new ArrayDeque<>();
  private final Deque<Twin<S>> others = new ArrayDeque<>();
  private final List<@Nullable Twin<S>> lastAt = new ArrayList<>();
  private long rareLeft;
  private long othersLeft;
  private int nextSwept;
  private int tests;
  private boolean isStuck;
  private boolean escapes;

  TwinFlood(TwinTrial<S, M> trial, long keys, boolean isProof) {
    this.trial = trial;
    this.space = trial.space;
    this.watch = trial.watch;
    this.differences = trial.differences;
    this.isProof = isProof;
    this.counts = isProof ? Math.min(MOST_COUNTS, 1 + TESTS_OF_COUNTS / keys) : 1;
    long most = MOST_TESTS_A_KEY * keys;
    int table = IterativeDeepeningAStar.TablePolicy.USUAL.size();
    rareLeft =
        Math.min(
            most, SPARE_TESTS + (space.isSparse() ? Math.min(keys, table) : RARE_SORTS * keys));
    if (!isProof) {
      rareLeft = Math.min(rareLeft, RARE_SORTS * MIDDLE_SEARCH * MIDDLE_SEARCH / keys);
    }
    long ofSolved = keys <= HAND_MADE ? Math.max(SMALL_SEARCH, TESTS_A_HAND_MADE_KEY * keys) : 0;
    othersLeft = Math.min(most, isProof ? MIDDLE_SEARCH * MIDDLE_SEARCH / keys : ofSolved);
  }

  boolean takesEverySort() {
    return othersLeft > 0;
  }

  /** Throws if a twin that the watch noted, or one that it leads to, is unlike its node. */
  void run() {
    for (KeyWatch.Gap<S> gap : watch.gaps()) {
      S first = gap.twins.get(0);
      int node = trial.nodeOf(first);
      if (differences.areBlurred() && standsOut(gap)) {
        int width = watch.gapBetween(trial.keptAt(node), first);
        offer(first, node, new Twin<>(first, node, width, new Sort(width, width, 1), null));
      }
      Sort sort = differences.sortOf(trial.keptAt(node), first, 0);
      if (space.isSparse() || takesEverySort() || differences.isRare(sort)) {
        gap.twins.forEach(twin -> offer(twin, trial.nodeOf(twin), null));
      }
    }
    nextSwept = watch.hasMissed() ? 0 : space.size();
    for (boolean more = true; more && space.budget.proceed(); ) {
      try {
        more = step();
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
      }
    }
  }

  // Among many gaps a sound key has some rare ones too, which only a proof can afford to follow.
  private boolean standsOut(KeyWatch.Gap<S> gap) {
    return gap.count < KeyWatch.FIRST_TWINS && (isProof || watch.gaps().size() <= FEW_GAPS);
  }

  private boolean step() {
    if (!rare.isEmpty() && rareLeft-- > 0) {
      // It may have been queued before its symmetry was known.
      Twin<S> twin = rare.remove();
      if (differences.isRare(twin.sort) || takesEverySort()) {
        test(twin);
      }
    } else if (!others.isEmpty()) {
      test(others.remove());
    } else if (nextSwept < space.size() && takesEverySort()) {
      sweep(nextSwept++);
    } else {
      return false;
    }
    return true;
  }

  // The twins that the watch missed need not lie beyond those that it saw.
  private void sweep(int node) {
    if (node >= lastAt.size() || lastAt.get(node) == null) {
      othersLeft--;
      offerSuccessors(space.state(node), null);
    }
  }

  private void test(Twin<S> twin) {
    // A proof has met every key and no goal, so only a twin that gets further can overturn it.
    if (isProof && !space.isSparse() && tests++ % TESTS_FOR_A_COMPARISON != 0) {
      offerSuccessors(twin.state, twin);
      if (!isStuck && !escapes && !space.rules.isGoal(twin.state)) {
        return;
      }
    }
    Outlook<S> outlook = Outlook.of(twin.state, space);
    for (S next : trial.compare(twin.node, outlook, isProof || differences.isRare(twin.sort))) {
      offer(next, trial.nodeOf(next), null);
    }
    for (int move = 0; move < outlook.keys().size(); move++) {
      offer(outlook.next().get(move), trial.knownNodeOf(outlook.keys().get(move)), twin);
    }
  }

  private void offerSuccessors(S state, @Nullable Twin<S> from) {
    isStuck = true;
    escapes = false;
    space.rules.successors(
        state,
        space.budget::proceed,
        (move, next) -> {
          int node = space.find(next);
          isStuck = false;
          escapes |= node == NONE && !space.problem.isPruned(next);
          offer(next, node, from);
          return space.budget.proceed();
        });
  }

  /** Queues a state, if it is a twin of a sort that its node has not had. */
  private void offer(S state, int node, @Nullable Twin<S> from) {
    if (node == NONE) {
      return;
    }
    S kept = trial.keptAt(node);
    int gap = watch.gapBetween(kept, state);
    if (gap == 0) {
      return;
    }
    if (lastAt.size() <= node) {
      lastAt.addAll(Collections.nCopies(Math.max(space.size(), node + 1) - lastAt.size(), null));
    }
    Twin<S> last = lastAt.get(node);
    int had = 0;
    for (Twin<S> known = last; known != null; known = known.before, had++) {
      if (known.gap == gap && watch.areSame(known.state, state)) {
        return;
      }
    }
    Sort sort =
        from == null
            ? differences.sortOf(kept, state, 0)
            : differences.sortAfter(from.sort, gap - from.gap, kept, state);
    boolean isRare = differences.isRare(sort);
    boolean isNew = true;
    int hadRare = 0;
    for (Twin<S> known = last; known != null; known = known.before) {
      hadRare += known.sort.rare() == 0 ? 0 : 1;
      isRare &= known.sort.rare() != sort.rare() && hadRare < MOST_TESTS_A_KEY;
      isNew &= known.sort.all() != sort.all();
    }
    if ((isRare || (takesEverySort() && (isNew || had < counts)))
        && !space.problem.isPruned(state)) {
      space.budget.keep(state);
      Twin<S> twin = new Twin<>(state, node, gap, sort, last);
      lastAt.set(node, twin);
      if (!isRare) {
        othersLeft--;
        others.add(twin);
      } else if (from != null && from.sort.rare() == sort.rare()) {
        // One sort goes everywhere before the next begins, in case the tests run out.
        rare.addFirst(twin);
      } else {
        rare.addLast(twin);
      }
    }
  }
}
