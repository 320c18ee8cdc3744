package io.github.movewright.search.internal.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the dead ends of a state graph. Where every move can be undone no state is hopeless, so
 * blind alleys count too.
 */
final class DeadEnds {
  private DeadEnds() {}

  static BitSet of(int nodes, List<? extends GraphEdge<?>> edges, BitSet goals) {
    BitSet dead = hopeless(nodes, edges, goals);
    List<Set<Integer>> neighbours =
        Stream.<Set<Integer>>generate(LinkedHashSet::new).limit(nodes).toList();
    for (GraphEdge<?> edge : edges) {
      if (edge.from() != edge.to() && !dead.get(edge.from()) && !dead.get(edge.to())) {
        neighbours.get(edge.from()).add(edge.to());
        neighbours.get(edge.to()).add(edge.from());
      }
    }
    for (int tip = 0; tip < nodes; tip++) {
      int node = tip;
      while (node != StateSpace.START && !goals.get(node) && neighbours.get(node).size() == 1) {
        int way = neighbours.get(node).iterator().next();
        dead.set(node);
        neighbours.get(node).clear();
        neighbours.get(way).remove(node);
        node = way;
      }
    }
    return dead;
  }

  private static BitSet hopeless(int nodes, List<? extends GraphEdge<?>> edges, BitSet goals) {
    List<List<Integer>> sources =
        Stream.<List<Integer>>generate(ArrayList::new).limit(nodes).toList();
    edges.forEach(edge -> sources.get(edge.to()).add(edge.from()));
    BitSet hopeless = new BitSet();
    hopeless.set(0, nodes);
    hopeless.andNot(goals);
    Deque<Integer> hopeful = new ArrayDeque<>(goals.stream().boxed().toList());
    while (!hopeful.isEmpty()) {
      for (int source : sources.get(hopeful.remove())) {
        if (hopeless.get(source)) {
          hopeless.clear(source);
          hopeful.add(source);
        }
      }
    }
    return hopeless;
  }
}
