package io.github.movewright.search.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Packing;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.internal.InterningPacking;
import io.github.movewright.internal.SkippingPacking;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Solution;
import io.github.movewright.search.internal.tables.LongPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A space of packed states: 12 bytes each for the state and its parent, and 8 to 16 of index. It
 * unpacks a state only for a cost, an estimate or a pruning that has no packed form.
 */
final class PackedStateSpace<S, M> extends StateSpace<S, M> {
  final Packing<S, M> packing;
  private final @Nullable SkippingPacking<M> skipping;
  private final MoveCosts.@Nullable OnPacked<M> packedCosts;
  private final LongUnaryOperator estimate;
  private final LongPages states;
  private final @Nullable SuccessorBuffer<M> buffer;

  // All the moves from a state are priced in a row, so it is unpacked once for them.
  private @Nullable S priced;
  private long pricedState;

  @SuppressWarnings("unchecked") // a packing has one type of move
  PackedStateSpace(SearchProblem<S, M> problem, Packing<S, M> packing, Budget budget) {
    super(problem, budget);
    this.packing = packing;
    this.states = new LongPages(budget);
    this.skipping = packing instanceof SkippingPacking ? (SkippingPacking<M>) packing : null;
    this.packedCosts = problem.costs.on(packing).orElse(null);
    this.estimate = problem.heuristic.forPacked(this::unpack);
    if (packing instanceof InterningPacking interning) {
      interning.onKeep(budget::keep);
    }
    boolean asksMore = !uniform || problem.prunes() || problem.heuristic.onStates() != null;
    this.buffer = asksMore ? new SuccessorBuffer<>() : null;
    intern(pack(problem.start), NONE);
  }

  /** Returns whether a packed state means the same to every packing of the game. */
  static boolean hasFixedNumbers(Packing<?, ?> packing) {
    return !(packing instanceof InterningPacking);
  }

  @Override
  void expand(int node, Edges<M> edges) {
    if (budget.proceed()) {
      successors(states.get(node), new Expansion(node, edges));
    }
  }

  @Override
  void expandToUnvisited(int node, Edges<M> edges) {
    if (skipping == null || problem.prunes()) {
      expand(node, edges);
    } else if (budget.proceed()) {
      try {
        skipping.unvisitedSuccessors(states.get(node), new Expansion(node, edges));
      } catch (RuntimeException thrown) {
        throw RuleFaults.of("successors", state(node), thrown);
      }
    }
  }

  @Override
  void audit(boolean isProof) {
    PackingCheck.require(this, isProof);
  }

  @Override
  DepthFirstStack depthFirstStack() {
    return new PackedDepthFirstStack<>(this, states.get(START));
  }

  @Override
  boolean isGoal(int node) {
    return isSolved(states.get(node));
  }

  boolean isSolved(long state) {
    try {
      return packing.isSolved(state);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("isSolved", unpack(state), thrown);
    }
  }

  boolean isPruned(long state) {
    return problem.prunes() && problem.isPruned(unpack(state));
  }

  @Override
  long price(int node, M move) {
    return priceIn(states.get(node), move);
  }

  long priceIn(long state, M move) {
    if (packedCosts == null) {
      if (priced == null || pricedState != state) {
        priced = unpack(state);
        pricedState = state;
      }
      return problem.costs.applyAsLong(priced, move);
    }
    long cost;
    try {
      cost = packedCosts.cost(state, move);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("cost", move + " in " + unpack(state), thrown);
    }
    if (cost < 0) {
      throw MoveCosts.negative(unpack(state), move, cost);
    }
    return cost;
  }

  @Override
  long estimate(int node) {
    return estimateOf(states.get(node));
  }

  @Override
  S state(int node) {
    return unpack(states.get(node));
  }

  @Override
  int find(S state) {
    return findPacked(pack(state));
  }

  /** Returns the node of a packed state, or {@link #NONE}, and does not ask the packing. */
  int findPacked(long state) {
    return index.nodeAt(slotOf(state, NodeIndex.mix(state)));
  }

  @Override
  int hashOf(int node) {
    return NodeIndex.mix(states.get(node));
  }

  @Override
  void clear() {
    super.clear();
    states.truncate(0);
  }

  @Override
  Solution<S, M> solution(int[] chain, boolean cheapest) {
    List<Transition<S, M>> transitions = new ArrayList<>(chain.length);
    for (int i = 1; i < chain.length; i++) {
      M move = moveBetween(chain[i - 1], states.get(chain[i]), cheapest);
      transitions.add(new Transition<>(move, state(chain[i])));
    }
    return along(transitions);
  }

  private M moveBetween(int node, long next, boolean cheapest) {
    if (skipping != null) {
      return skipping.moveBetween(states.get(node), next);
    }
    MoveFinder finder = new MoveFinder(node, next, cheapest);
    successors(states.get(node), finder);
    if (finder.found == null) {
      throw impure(state(node));
    }
    return finder.found;
  }

  /** Returns a state's node, new if need be, or {@link #NONE} if it is pruned or over budget. */
  int intern(long state, int parent) {
    int hash = NodeIndex.mix(state);
    int slot = slotOf(state, hash);
    int node = index.nodeAt(slot);
    if (node != NONE) {
      return node;
    }
    if ((parent != NONE && isPruned(state)) || !budget.spend()) {
      return NONE;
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

  void successors(long state, ObjLongConsumer<M> next) {
    if (buffer == null) {
      askSuccessors(state, next);
    } else {
      buffer.clear();
      askSuccessors(state, buffer);
      buffer.handTo(next);
    }
    if (rolls.suspects()) {
      rolls.refuseIfRolls(unpack(state), () -> askSuccessors(state, (move, other) -> {}));
    }
  }

  private void askSuccessors(long state, ObjLongConsumer<M> next) {
    try {
      packing.successors(state, next);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("successors", unpack(state), thrown);
    }
  }

  long estimateOf(long state) {
    try {
      return Math.max(estimate.applyAsLong(state), 0);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("estimate", unpack(state), thrown);
    }
  }

  long pack(S state) {
    return RuleException.call("pack", () -> state, () -> packing.pack(state));
  }

  private S unpack(long state) {
    try {
      return requireNonNull(packing.unpack(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("unpack", state, thrown);
    }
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
        int sizeBefore = size();
        wanted = report(move, intern(next, node), sizeBefore, edges);
      }
    }
  }

  /** Keeps the first move to a state, or the first of the cheapest. */
  private final class MoveFinder implements ObjLongConsumer<M> {
    private final int from;
    private final long target;
    private final boolean cheapest;
    private @Nullable M found;

    MoveFinder(int from, long target, boolean cheapest) {
      this.from = from;
      this.target = target;
      this.cheapest = cheapest;
    }

    @Override
    public void accept(M move, long next) {
      if (next == target && (found == null || (cheapest && cost(from, move) < cost(from, found)))) {
        found = move;
      }
    }
  }
}
