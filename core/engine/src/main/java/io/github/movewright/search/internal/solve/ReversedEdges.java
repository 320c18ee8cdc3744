package io.github.movewright.search.internal.solve;

import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.tables.IntPages;

/** For each node, a linked list of the edges that lead to it. Edges are numbered as added. */
final class ReversedEdges {
  static final int END = -1;

  private final IntPages firsts;
  private final IntPages sources;
  private final IntPages nexts;

  ReversedEdges(Budget budget) {
    this.firsts = new IntPages(budget);
    this.sources = new IntPages(budget);
    this.nexts = new IntPages(budget);
  }

  void add(int source, int target) {
    while (firsts.size() <= target) {
      firsts.add(END);
    }
    nexts.add(firsts.get(target));
    firsts.set(target, sources.size());
    sources.add(source);
  }

  int firstTo(int node) {
    return node < firsts.size() ? firsts.get(node) : END;
  }

  int nextAfter(int edge) {
    return nexts.get(edge);
  }

  int sourceOf(int edge) {
    return sources.get(edge);
  }
}
