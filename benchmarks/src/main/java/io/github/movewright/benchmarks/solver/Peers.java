package io.github.movewright.benchmarks.solver;

import es.usc.citius.hipster.algorithm.Algorithm;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.impl.UnweightedNode;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;

/** The searches to compare with. Each returns the states of a shortest solution. */
final class Peers {
  private Peers() {}

  static <S> List<S> hipster(Model<S> model) {
    var problem =
        ProblemBuilder.create()
            .initialState(model.start())
            .defineProblemWithoutActions()
            .useTransitionFunction(transitions(model))
            .build();
    for (UnweightedNode<Void, S> node : Hipster.createBreadthFirstSearch(problem)) {
      if (model.isGoal(node.state())) {
        return Algorithm.recoverStatePath(node);
      }
    }
    return List.of();
  }

  static <S> List<S> hipsterAStar(Model<S> model, ToLongFunction<S> estimate) {
    var problem =
        ProblemBuilder.create()
            .initialState(model.start())
            .defineProblemWithoutActions()
            .useTransitionFunction(transitions(model))
            .useCostFunction(move -> 1.0)
            .useHeuristicFunction(state -> (double) estimate.applyAsLong(state))
            .build();
    for (var node : Hipster.createAStar(problem)) {
      if (model.isGoal(node.state())) {
        return Algorithm.recoverStatePath(node);
      }
    }
    return List.of();
  }

  static <S> List<S> hashMap(Model<S> model) {
    S start = model.start();
    Map<S, S> parents = new HashMap<>(Map.of(start, start));
    Deque<S> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      S state = queue.remove();
      for (S next : model.successors(state)) {
        if (parents.putIfAbsent(next, state) == null) {
          if (model.isGoal(next)) {
            return pathTo(next, start, parents);
          }
          queue.add(next);
        }
      }
    }
    return List.of();
  }

  private static <S> StateTransitionFunction<S> transitions(Model<S> model) {
    return new StateTransitionFunction<>() {
      @Override
      public Iterable<S> successorsOf(S state) {
        return model.successors(state);
      }
    };
  }

  private static <S> List<S> pathTo(S goal, S start, Map<S, S> parents) {
    List<S> path = new ArrayList<>();
    for (S state = goal; !state.equals(start); state = Objects.requireNonNull(parents.get(state))) {
      path.add(state);
    }
    path.add(start);
    Collections.reverse(path);
    return path;
  }
}
