package io.github.movewright.search.internal.solve;

import static io.github.movewright.internal.values.DeepValues.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What lies one move ahead of a state: its successors, their keys and the costs of the moves. */
record Outlook<S>(S state, boolean isGoal, List<S> next, List<Object> keys, List<Long> costs) {
  static <S, M> Outlook<S> of(S state, ObjectStateSpace<S, M> space) {
    Outlook<S> outlook =
        new Outlook<>(
            state,
            space.rules.isGoal(state),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    if (!outlook.isGoal) {
      space.rules.successors(
          state,
          space.budget::proceed,
          (move, next) -> {
            outlook.next.add(next);
            outlook.keys.add(space.problem.keyOf(next));
            outlook.costs.add(space.problem.costs.applyAsLong(state, move));
            return space.budget.proceed();
          });
    }
    return outlook;
  }

  /**
   * Throws if a twin differs from this state in being solved, or in its moves.
   *
   * @param matters says whether it does harm that the pruning takes a twin's successor
   */
  void requireLike(Outlook<S> twin, StateSpace<S, ?> space, Predicate<S> matters) {
    if (space.budget.isExhausted()) {
      return;
    }
    if (isGoal != twin.isGoal) {
      throw (isGoal ? this : twin).unlike(isGoal ? twin : this, "only the first is solved", space);
    }
    if (!keys.equals(twin.keys) || !costs.equals(twin.costs)) {
      Map<Object, Integer> mine = cheapestMoves();
      Map<Object, Integer> theirs = twin.cheapestMoves();
      requireMovesIn(twin, mine, theirs, space);
      twin.requireMovesIn(this, theirs, mine, space);
    }
    if (!space.problem.prunes()) {
      return;
    }
    // A twin that is pruned where the kept state goes on has lost the search nothing.
    Set<Object> open = unprunedKeys(space);
    for (int move = 0; move < twin.keys.size(); move++) {
      Object key = twin.keys.get(move);
      S state = twin.next.get(move);
      if (!open.contains(key) && !space.problem.isPruned(state) && matters.test(state)) {
        throw twin.unlike(this, "only the first is not pruned at the key " + text(key), space);
      }
    }
  }

  private Set<Object> unprunedKeys(StateSpace<S, ?> space) {
    Set<Object> open = new LinkedHashSet<>();
    for (int move = 0; move < keys.size(); move++) {
      if (!space.problem.isPruned(next.get(move))) {
        open.add(keys.get(move));
      }
    }
    return open;
  }

  private Map<Object, Integer> cheapestMoves() {
    Map<Object, Integer> moves = new LinkedHashMap<>();
    for (int move = 0; move < keys.size(); move++) {
      moves.merge(keys.get(move), move, (old, now) -> costs.get(now) < costs.get(old) ? now : old);
    }
    return moves;
  }

  private void requireMovesIn(
      Outlook<S> other,
      Map<Object, Integer> mine,
      Map<Object, Integer> theirs,
      StateSpace<S, ?> space) {
    mine.forEach(
        (key, move) -> {
          Integer twin = theirs.get(key);
          if (twin == null) {
            throw unlike(other, "only the first can go on to the key " + text(key), space);
          }
          if (!costs.get(move).equals(other.costs.get(twin))) {
            String both = costs.get(move) + " and " + other.costs.get(twin);
            throw unlike(other, "going on to the key " + text(key) + " costs " + both, space);
          }
        });
  }

  private IllegalStateException unlike(Outlook<S> other, String how, StateSpace<S, ?> space) {
    return new IllegalStateException(
        "withKey merges states with different futures: "
            + text(state)
            + " and "
            + text(other.state)
            + " both have the key "
            + text(space.problem.keyOf(state))
            + ", but "
            + how
            + ". Keep in the key all that decides what can happen next.");
  }
}
