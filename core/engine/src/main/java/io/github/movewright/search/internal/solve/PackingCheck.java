package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.CachingPacking;
import io.github.movewright.internal.values.DeepValues;
import java.util.HashSet;
import java.util.Set;

/** Holds a user's packing against the plain rules, in a few of the states that a search has met. */
final class PackingCheck {
  private static final int MOST_STATES = 64;
  private static final int STATES_FOR_EACH_ONE_TESTED = 1024;

  private PackingCheck() {}

  /** Throws if the two forms differ in a state's moves, or in whether it is solved. */
  static <S, M> void require(PackedStateSpace<S, M> space, boolean isProof) {
    // A caching packing is the library's own, and its plain rules may be very slow. So only the
    // answers that it has cached are tested.
    if (space.packing instanceof CachingPacking caching) {
      if (!space.budget.isExhausted()) {
        caching.requireSameAnswers(isProof);
      }
      return;
    }
    int wanted =
        isProof
            ? space.size()
            : Math.min(space.size(), 1 + space.size() / STATES_FOR_EACH_ONE_TESTED);
    int count = Math.min(wanted, MOST_STATES);
    // They are counted from the last, which is the goal if a breadth-first search found one.
    for (long index = 0; index < count && space.budget.proceed(); index++) {
      requireAgreement(space, space.size() - 1 - (int) (index * space.size() / count));
    }
  }

  private static <S, M> void requireAgreement(PackedStateSpace<S, M> space, int node) {
    S state = space.state(node);
    boolean solved = space.problem.rules.isGoal(state);
    if (solved != space.isGoal(node)) {
      throw disagreement(state, solved ? "isSolved misses a goal" : "isSolved takes it for a goal");
    }
    if (solved) {
      return;
    }
    Set<Long> plain = new HashSet<>();
    Set<Long> packed = new HashSet<>();
    space.problem.rules.successors(
        state,
        space.budget::proceed,
        (move, next) -> {
          plain.add(space.pack(next));
          return space.budget.proceed();
        });
    space.successors(space.pack(state), (move, next) -> packed.add(next));
    if (!plain.equals(packed) && !space.budget.isExhausted()) {
      throw disagreement(
          state,
          packed.containsAll(plain)
              ? "successors has a move too many"
              : "successors leaves out a move");
    }
  }

  private static IllegalStateException disagreement(Object state, String how) {
    return new IllegalStateException(
        "the packing disagrees with the plain rules about "
            + DeepValues.text(state)
            + ": "
            + how
            + ". Laws.of(game).checkRandomPlay(1) shows more.");
  }
}
