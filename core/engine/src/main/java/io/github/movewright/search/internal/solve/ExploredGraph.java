package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/**
 * Every node and edge of a state space, with its dead ends and the edges of a cheapest solution.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class ExploredGraph<S, M> {
  // Roughly what a node or an edge takes, here and while the dead ends are worked out.
  private static final long BYTES_A_PART = 150;

  final List<S> states;
  final List<GraphEdge<M>> edges;
  final BitSet goals;
  final BitSet deadEnds;
  final BitSet solutionEdges = new BitSet();

  private ExploredGraph(List<S> states, List<GraphEdge<M>> edges, BitSet goals) {
    this.states = states;
    this.edges = edges;
    this.goals = goals;
    this.deadEnds = DeadEnds.of(states.size(), edges, goals);
  }

  static <S, M> Optional<ExploredGraph<S, M>> explore(
      StateSpace<S, M> space, ToLongBiFunction<S, M> cost) {
    List<GraphEdge<M>> edges = new ArrayList<>();
    BitSet goals = new BitSet();
    IntPages depths = new IntPages(space.budget);
    depths.add(0);
    for (int node = 0; node < space.size() && space.budget.descendTo(depths.get(node)); node++) {
      int from = node;
      goals.set(from, space.isGoal(from));
      if (!goals.get(from)) {
        space.expand(
            from,
            (move, target, isNew) -> {
              if (isNew) {
                depths.add(depths.get(from) + 1);
              }
              edges.add(new GraphEdge<>(from, move, target));
              return space.budget.reserve(isNew ? 2 * BYTES_A_PART : BYTES_A_PART);
            });
      }
      if (space.budget.isExhausted()) {
        break;
      }
    }
    int best = new AStarSearch<>(space).cheapestGoal();
    if (space.budget.isExhausted()) {
      return Optional.empty();
    }
    List<S> states = IntStream.range(0, space.size()).mapToObj(space::state).toList();
    ExploredGraph<S, M> graph = new ExploredGraph<>(states, edges, goals);
    if (best != StateSpace.NONE) {
      graph.markSolution(space.chainTo(best), cost);
    }
    return Optional.of(graph);
  }

  /** Returns the states, nearest to the start first. */
  public List<S> states() {
    return states;
  }

  /** Returns the states that {@link DeadEnds} finds. */
  public List<S> deadEnds() {
    return deadEnds.stream().mapToObj(states::get).toList();
  }

  // Two moves may join the same two states; the solution takes the cheaper.
  private void markSolution(int[] chain, ToLongBiFunction<S, M> cost) {
    int[] next = new int[states.size()];
    int[] chosen = new int[states.size()];
    for (int i = 1; i < chain.length; i++) {
      next[chain[i - 1]] = chain[i];
      chosen[chain[i - 1]] = StateSpace.NONE;
    }
    for (int i = 0; i < edges.size(); i++) {
      GraphEdge<M> edge = edges.get(i);
      int from = edge.from();
      if (edge.to() != StateSpace.START
          && edge.to() == next[from]
          && (chosen[from] == StateSpace.NONE || costOf(i, cost) < costOf(chosen[from], cost))) {
        chosen[from] = i;
      }
    }
    for (int i = 1; i < chain.length; i++) {
      solutionEdges.set(chosen[chain[i - 1]]);
    }
  }

  private long costOf(int edge, ToLongBiFunction<S, M> cost) {
    return cost.applyAsLong(states.get(edges.get(edge).from()), edges.get(edge).move());
  }
}
