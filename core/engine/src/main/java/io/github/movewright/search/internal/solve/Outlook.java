package io.github.movewright.search.internal.solve;

import static io.github.movewright.internal.values.DeepValues.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
   * Throws if a state with the same key differs in being solved, or in where its moves lead.
   * Returns this state's successors in the order of the other's keys, which is {@link #next} itself
   * if the two list their moves alike.
   */
  List<S> requireLike(Outlook<S> other, ObjectStateSpace<S, ?> space) {
    if (space.budget.isExhausted()) {
      return next;
    }
    if (isGoal != other.isGoal) {
      throw (isGoal ? this : other)
          .unlike(isGoal ? other : this, "only the first is solved", space);
    }
    if (keys.equals(other.keys) && costs.equals(other.costs)) {
      return next;
    }
    Map<Object, Integer> mine = cheapestMoves();
    Map<Object, Integer> theirs = other.cheapestMoves();
    requireMovesIn(other, mine, theirs, space);
    other.requireMovesIn(this, theirs, mine, space);
    List<S> matched = new ArrayList<>();
    other.keys.forEach(key -> matched.add(next.get(mine.getOrDefault(key, 0))));
    return matched;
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
