package io.github.movewright.search;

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

  static BitSet of(int nodes, List<? extends Arrow<?>> arrows, BitSet goals) {
    BitSet dead = hopeless(nodes, arrows, goals);
    List<Set<Integer>> neighbours =
        Stream.<Set<Integer>>generate(LinkedHashSet::new).limit(nodes).toList();
    for (Arrow<?> arrow : arrows) {
      if (arrow.from() != arrow.to() && !dead.get(arrow.from()) && !dead.get(arrow.to())) {
        neighbours.get(arrow.from()).add(arrow.to());
        neighbours.get(arrow.to()).add(arrow.from());
      }
    }
    for (int tip = 0; tip < nodes; tip++) {
      int node = tip;
      while (node != Space.START && !goals.get(node) && neighbours.get(node).size() == 1) {
        int way = neighbours.get(node).iterator().next();
        dead.set(node);
        neighbours.get(node).clear();
        neighbours.get(way).remove(node);
        node = way;
      }
    }
    return dead;
  }

  private static BitSet hopeless(int nodes, List<? extends Arrow<?>> arrows, BitSet goals) {
    List<List<Integer>> sources =
        Stream.<List<Integer>>generate(ArrayList::new).limit(nodes).toList();
    arrows.forEach(arrow -> sources.get(arrow.to()).add(arrow.from()));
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
