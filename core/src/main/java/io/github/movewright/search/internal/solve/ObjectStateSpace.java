package io.github.movewright.search.internal.solve;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.internal.SearchBudget;
import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import io.github.movewright.search.internal.tables.ObjectPages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** A space of the user's own state objects. Of states with equal keys it keeps the first. */
final class ObjectStateSpace<S, M> extends StateSpace<S, M> {
  private final PuzzleRules<S, M> rules;
  private final @Nullable Function<? super S, ?> key;
  private final ObjectPages<S> states = new ObjectPages<>();
  private final ObjectPages<Object> keys = new ObjectPages<>();
  private final IntPages hashes = new IntPages();

  ObjectStateSpace(
      PuzzleRules<S, M> rules, @Nullable Function<? super S, ?> key, S start, SearchBudget budget) {
    super(budget);
    this.rules = rules;
    this.key = key;
    intern(start, NONE);
  }

  @Override
  void expand(int node, Edges<M> edges) {
    rules.successors(
        states.get(node),
        budget::proceed,
        (move, next) -> {
          int known = size();
          int target = intern(next, node);
          return target != NONE && edges.take(move, target, target == known);
        });
  }

  @Override
  boolean isGoal(int node) {
    return rules.isGoal(states.get(node));
  }

  @Override
  S state(int node) {
    return states.get(node);
  }

  @Override
  int find(S state) {
    Object wanted = keyOf(state);
    return index.nodeAt(slotOf(wanted, NodeIndex.mix(wanted.hashCode())));
  }

  @Override
  int hashOf(int node) {
    return hashes.get(node);
  }

  @Override
  SolutionPath<S, M> solution(int goal, ToLongBiFunction<S, M> cost) {
    return replay(goal, MoveCosts.uniform(), cost);
  }

  /** Returns the same way as {@link #solution}, by the cheapest move where several lead alike. */
  SolutionPath<S, M> cheapestSolution(int goal, ToLongBiFunction<S, M> cost) {
    return replay(goal, cost, cost);
  }

  // The moves are found again by playing, since under a key the state that a move really reaches
  // may be the twin of the one that was kept.
  private SolutionPath<S, M> replay(
      int goal, ToLongBiFunction<S, M> choice, ToLongBiFunction<S, M> cost) {
    int[] chain = chainTo(goal);
    List<Transition<S, M>> transitions = new ArrayList<>(chain.length);
    S state = states.get(START);
    for (int i = 1; i < chain.length; i++) {
      Transition<S, M> transition = cheapestTransition(state, chain[i], choice);
      transitions.add(transition);
      state = transition.next();
    }
    return SolutionPath.along(states.get(START), transitions, cost);
  }

  private Transition<S, M> cheapestTransition(S from, int target, ToLongBiFunction<S, M> cost) {
    List<Transition<S, M>> best = new ArrayList<>(1);
    rules.successors(
        from,
        () -> true,
        (move, next) -> {
          if (find(next) != target) {
            return true;
          }
          if (best.isEmpty()
              || cost.applyAsLong(from, move) < cost.applyAsLong(from, best.get(0).move())) {
            best.add(0, new Transition<>(move, next));
          }
          return !MoveCosts.isUniform(cost);
        });
    if (best.isEmpty()) {
      throw impure(from);
    }
    return best.get(0);
  }

  private int intern(S state, int parent) {
    Object wanted = keyOf(state);
    int hash = NodeIndex.mix(wanted.hashCode());
    int slot = slotOf(wanted, hash);
    int node = index.nodeAt(slot);
    if (node != NONE) {
      return budget.proceed() ? node : NONE;
    }
    if (!budget.spend()) {
      return NONE;
    }
    states.add(state);
    hashes.add(hash);
    if (key != null) {
      keys.add(wanted);
    }
    return number(slot, hash, parent);
  }

  private int slotOf(Object wanted, int hash) {
    ObjectPages<?> known = key == null ? states : keys;
    int slot = index.firstSlot(hash);
    while (index.nodeAt(slot) != NONE && !wanted.equals(known.get(index.nodeAt(slot)))) {
      slot = index.nextSlot(slot, hash);
    }
    return slot;
  }

  private Object keyOf(S state) {
    return key == null ? state : RuleException.call("key", () -> state, () -> key.apply(state));
  }
}
