package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Packing;
import io.github.movewright.game.RuleException;
import io.github.movewright.internal.UnvisitedSuccessors;
import io.github.movewright.search.internal.SearchBudget;
import io.github.movewright.search.internal.tables.LongPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** A space of packed states: 12 bytes each for the state and its parent, and 8 to 16 of index. */
final class PackedStateSpace<S, M> extends StateSpace<S, M> {
  private final Packing<S, M> packing;
  private final LongPages states = new LongPages();
  private final @Nullable UnvisitedSuccessors<M> unvisited;

  @SuppressWarnings("unchecked") // a packing has one type of move
  PackedStateSpace(Packing<S, M> packing, S start, SearchBudget budget) {
    super(budget);
    this.packing = packing;
    this.unvisited =
        packing instanceof UnvisitedSuccessors ? (UnvisitedSuccessors<M>) packing : null;
    intern(pack(start), NONE);
  }

  @Override
  void expand(int node, Edges<M> edges) {
    if (budget.proceed()) {
      successors(states.get(node), new Expansion(node, edges));
    }
  }

  @Override
  void expandToUnvisited(int node, Edges<M> edges) {
    if (unvisited == null) {
      expand(node, edges);
    } else if (budget.proceed()) {
      try {
        unvisited.unvisitedSuccessors(states.get(node), new Expansion(node, edges));
      } catch (RuntimeException thrown) {
        throw RuleException.of("successors", state(node), thrown);
      }
    }
  }

  @Override
  boolean isGoal(int node) {
    try {
      return packing.isSolved(states.get(node));
    } catch (RuntimeException thrown) {
      throw RuleException.of("isSolved", state(node), thrown);
    }
  }

  @Override
  S state(int node) {
    return unpack(states.get(node));
  }

  @Override
  int find(S state) {
    long packed = pack(state);
    return index.nodeAt(slotOf(packed, NodeIndex.mix(packed)));
  }

  @Override
  int hashOf(int node) {
    return NodeIndex.mix(states.get(node));
  }

  @Override
  SolutionPath<S, M> solution(int goal, ToLongBiFunction<S, M> cost) {
    int[] chain = chainTo(goal);
    List<Transition<S, M>> transitions = new ArrayList<>(chain.length);
    for (int i = 1; i < chain.length; i++) {
      transitions.add(
          new Transition<>(
              firstMove(states.get(chain[i - 1]), states.get(chain[i])), state(chain[i])));
    }
    return SolutionPath.along(state(START), transitions, cost);
  }

  private M firstMove(long state, long next) {
    FirstMoveTo<M> finder = new FirstMoveTo<>(next);
    successors(state, finder);
    if (finder.found == null) {
      throw impure(unpack(state));
    }
    return finder.found;
  }

  private int intern(long state, int parent) {
    int hash = NodeIndex.mix(state);
    int slot = slotOf(state, hash);
    int node = index.nodeAt(slot);
    if (node != NONE || !budget.spend()) {
      return node;
    }
    states.add(state);
    return number(slot, hash, parent);
  }

  private int slotOf(long state, int hash) {
    int slot = index.firstSlot(hash);
    while (index.nodeAt(slot) != NONE && states.get(index.nodeAt(slot)) != state) {
      slot = index.nextSlot(slot, hash);
    }
    return slot;
  }

  private void successors(long state, ObjLongConsumer<M> next) {
    try {
      packing.successors(state, next);
    } catch (RuntimeException thrown) {
      throw RuleException.of("successors", unpack(state), thrown);
    }
  }

  private long pack(S state) {
    return RuleException.call("pack", () -> state, () -> packing.pack(state));
  }

  private S unpack(long state) {
    return RuleException.call("unpack", () -> state, () -> packing.unpack(state));
  }

  /** A packing cannot be told to stop, so what it offers after that is ignored. */
  private final class Expansion implements ObjLongConsumer<M> {
    private final int node;
    private final Edges<M> edges;
    private boolean wanted = true;

    Expansion(int node, Edges<M> edges) {
      this.node = node;
      this.edges = edges;
    }

    @Override
    public void accept(M move, long next) {
      if (wanted) {
        int known = size();
        int target = intern(next, node);
        wanted = target != NONE && edges.take(move, target, target == known);
      }
    }
  }

  private static final class FirstMoveTo<M> implements ObjLongConsumer<M> {
    private final long target;
    private @Nullable M found;

    FirstMoveTo(long target) {
      this.target = target;
    }

    @Override
    public void accept(M move, long next) {
      if (next == target && found == null) {
        found = move;
      }
    }
  }
}
