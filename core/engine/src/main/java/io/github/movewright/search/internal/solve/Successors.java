package io.github.movewright.search.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Where one state's moves lead, by node and by signature. It is used again for the next state. */
final class Successors<S, M> implements PuzzleRules.Successor<S, M> {
  final List<S> states = new ArrayList<>();
  private final ObjectStateSpace<S, M> space;
  private final ToIntFunction<S> nodeOf;
  private int[] nodes = new int[8];
  private long signature;
  private S from;

  Successors(ObjectStateSpace<S, M> space, ToIntFunction<S> nodeOf) {
    this.space = space;
    this.nodeOf = nodeOf;
    this.from = space.problem.start;
  }

  /** Asks the rules about a state, and returns its signature. Pruned successors are left out. */
  long playFrom(S state) {
    from = state;
    states.clear();
    signature = KeyWatch.NO_MOVES;
    space.rules.successors(state, space.budget::proceed, this);
    return signature;
  }

  @Override
  public boolean take(M move, S next) {
    int node = nodeOf.applyAsInt(next);
    if (node != StateSpace.NONE) {
      if (states.size() == nodes.length) {
        nodes = Arrays.copyOf(nodes, 2 * nodes.length);
      }
      nodes[states.size()] = node;
      states.add(next);
      signature = KeyWatch.with(signature, node, space.problem.costs.applyAsLong(from, move));
    }
    return space.budget.proceed();
  }

  int nodeAt(int move) {
    return nodes[move];
  }

  /** Returns pairs of successors with the same node, of which the first is one of these. */
  List<List<S>> pairedWith(Successors<S, M> others) {
    List<List<S>> pairs = new ArrayList<>();
    for (int other = 0; other < others.states.size(); other++) {
      for (int move = 0; move < states.size(); move++) {
        if (nodes[move] == others.nodes[other]) {
          pairs.add(List.of(states.get(move), others.states.get(other)));
          break;
        }
      }
    }
    return pairs;
  }
}
