package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.LongPages;
import java.util.Arrays;
import java.util.Optional;

/**
 * Solves every state at once: it explores the whole space, and then searches backwards from all the
 * goals, breadth first or, if moves have costs, by Dijkstra's algorithm.
 */
final class RetrogradeAnalysis<S, M> implements StateSpace.Edges<M> {
  private final StateSpace<S, M> space;
  private final ReversedEdges edges;
  private final LongPages edgeCosts;
  private final IntPages goals;
  private int expanding;

  private RetrogradeAnalysis(StateSpace<S, M> space) {
    this.space = space;
    this.edges = new ReversedEdges(space.budget);
    this.edgeCosts = new LongPages(space.budget);
    this.goals = new IntPages(space.budget);
  }

  /** Returns the table, or nothing if the budget stopped the search. */
  static <S, M> Optional<SolvedStates<S, M>> solve(StateSpace<S, M> space) {
    RetrogradeAnalysis<S, M> analysis = new RetrogradeAnalysis<>(space);
    analysis.explore();
    int bytesEach = space.uniform ? Integer.BYTES : Integer.BYTES + Long.BYTES;
    if (space.budget.isExhausted() || !space.budget.reserve((long) bytesEach * space.size())) {
      return Optional.empty();
    }
    int[] movesToGo = new int[space.size()];
    Arrays.fill(movesToGo, SolvedStates.HOPELESS);
    long[] costsToGo = new long[space.uniform ? 0 : space.size()];
    if (space.uniform) {
      analysis.breadthFirst(movesToGo);
    } else {
      analysis.dijkstra(movesToGo, costsToGo);
    }
    return space.budget.isExhausted()
        ? Optional.empty()
        : Optional.of(new SolvedStates<>(space, movesToGo, costsToGo));
  }

  @Override
  public boolean take(M move, int target, boolean isNew) {
    edges.add(expanding, target);
    if (!space.uniform) {
      edgeCosts.add(space.cost(expanding, move));
    }
    return true;
  }

  private void explore() {
    int depth = 0;
    int layerEnd = 1;
    for (int node = 0; node < space.size() && !space.budget.isExhausted(); node++) {
      if (node == layerEnd) {
        layerEnd = space.size();
        space.budget.descendTo(++depth);
      }
      if (space.isGoal(node)) {
        goals.add(node);
      } else {
        expanding = node;
        space.expand(node, this);
      }
    }
  }

  private void breadthFirst(int[] movesToGo) {
    IntPages layer = goals;
    IntPages next = new IntPages(space.budget);
    for (int i = 0; i < goals.size(); i++) {
      movesToGo[goals.get(i)] = 0;
    }
    for (int moves = 1; layer.size() > 0; moves++) {
      for (int i = 0; i < layer.size() && space.budget.proceed(); i++) {
        int edge = edges.firstTo(layer.get(i));
        for (; edge != ReversedEdges.END; edge = edges.nextAfter(edge)) {
          int source = edges.sourceOf(edge);
          if (movesToGo[source] == SolvedStates.HOPELESS) {
            movesToGo[source] = moves;
            next.add(source);
          }
        }
      }
      IntPages done = layer;
      layer = next;
      next = done;
      next.truncate(0);
    }
  }

  // Of equally cheap ways the shorter wins, so following the table never circles on free moves.
  private void dijkstra(int[] movesToGo, long[] costsToGo) {
    OpenList open = new OpenList(space.budget);
    for (int i = 0; i < goals.size(); i++) {
      movesToGo[goals.get(i)] = 0;
      open.add(0, 0, 0, goals.get(i));
    }
    while (!open.isEmpty() && space.budget.proceed()) {
      int node = open.firstNode();
      boolean superseded =
          open.firstPriority() != costsToGo[node] || open.firstDepth() != movesToGo[node];
      open.removeFirst();
      int edge = superseded ? ReversedEdges.END : edges.firstTo(node);
      for (; edge != ReversedEdges.END; edge = edges.nextAfter(edge)) {
        int source = edges.sourceOf(edge);
        long cost = MoveCosts.sum(costsToGo[node], edgeCosts.get(edge));
        int moves = movesToGo[node] + 1;
        if (movesToGo[source] == SolvedStates.HOPELESS
            || cost < costsToGo[source]
            || (cost == costsToGo[source] && moves < movesToGo[source])) {
          costsToGo[source] = cost;
          movesToGo[source] = moves;
          open.add(cost, 0, moves, source);
        }
      }
    }
  }
}
