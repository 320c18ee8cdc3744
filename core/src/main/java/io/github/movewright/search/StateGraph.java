package io.github.movewright.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/**
 * Every state of a puzzle and the moves between them, with a best solution and the dead ends.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class StateGraph<S, M> {
  private final List<S> states;
  private final List<Arrow<M>> arrows;
  private final BitSet goals;
  private final BitSet deadEnds;
  private final BitSet solutionArrows = new BitSet();

  private StateGraph(List<S> states, List<Arrow<M>> arrows, BitSet goals) {
    this.states = states;
    this.arrows = arrows;
    this.goals = goals;
    this.deadEnds = DeadEnds.of(states.size(), arrows, goals);
  }

  static <S, M> Answer<StateGraph<S, M>> explore(Space<S, M> space, ToLongBiFunction<S, M> cost) {
    List<Arrow<M>> arrows = new ArrayList<>();
    BitSet goals = new BitSet();
    IntPages depths = new IntPages();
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
              return arrows.add(new Arrow<>(from, move, target));
            });
      }
      if (space.budget.isExhausted()) {
        break;
      }
    }
    Optional<Integer> best = new CheapestFirst<>(space, cost, state -> 0).cheapestGoal().found();
    if (space.budget.isExhausted()) {
      return space.budget.stopped();
    }
    List<S> states = IntStream.range(0, space.size()).mapToObj(space::state).toList();
    StateGraph<S, M> graph = new StateGraph<>(states, arrows, goals);
    best.ifPresent(goal -> graph.markSolution(space.chainTo(goal), cost));
    return new Answer.Found<>(graph);
  }

  /** Returns the states, nearest to the start first. */
  public List<S> states() {
    return states;
  }

  /**
   * Returns the states from which no goal can be reached, and the blind alleys: those that can be
   * left only by the way they were entered.
   */
  public List<S> deadEnds() {
    return deadEnds.stream().mapToObj(states::get).toList();
  }

  /** Returns the graph in Graphviz DOT, labelled by {@code toString}. */
  public String toDot() {
    return toDot(String::valueOf, String::valueOf);
  }

  /**
   * Returns the graph in Graphviz DOT. The start is a rounded box, goals have a double border, dead
   * ends are dashed and grey, and a best solution is bold and green. Labels are shown as they are.
   */
  public String toDot(
      Function<? super S, String> stateLabel, Function<? super M, String> moveLabel) {
    BitSet onSolution = new BitSet();
    solutionArrows.stream().forEach(arrow -> onSolution.set(arrows.get(arrow).to()));
    onSolution.set(Space.START, !goals.isEmpty());
    Dot dot = new Dot();
    for (int node = 0; node < states.size(); node++) {
      Dot.Mark mark = markOf(onSolution.get(node), deadEnds.get(node));
      dot.node(node, stateLabel.apply(states.get(node)), mark, goals.get(node));
    }
    for (int i = 0; i < arrows.size(); i++) {
      Arrow<M> arrow = arrows.get(i);
      boolean dead = deadEnds.get(arrow.from()) || deadEnds.get(arrow.to());
      dot.arrow(arrow, moveLabel.apply(arrow.move()), markOf(solutionArrows.get(i), dead));
    }
    return dot.finish();
  }

  private static Dot.Mark markOf(boolean solution, boolean dead) {
    if (solution) {
      return Dot.Mark.SOLUTION;
    }
    return dead ? Dot.Mark.DEAD_END : Dot.Mark.PLAIN;
  }

  // Two moves may join the same two states; the solution takes the cheaper.
  private void markSolution(int[] chain, ToLongBiFunction<S, M> cost) {
    int[] next = new int[states.size()];
    int[] chosen = new int[states.size()];
    for (int i = 1; i < chain.length; i++) {
      next[chain[i - 1]] = chain[i];
      chosen[chain[i - 1]] = Space.NONE;
    }
    for (int i = 0; i < arrows.size(); i++) {
      Arrow<M> arrow = arrows.get(i);
      int from = arrow.from();
      if (arrow.to() != Space.START
          && arrow.to() == next[from]
          && (chosen[from] == Space.NONE || costOf(i, cost) < costOf(chosen[from], cost))) {
        chosen[from] = i;
      }
    }
    for (int i = 1; i < chain.length; i++) {
      solutionArrows.set(chosen[chain[i - 1]]);
    }
  }

  private long costOf(int arrow, ToLongBiFunction<S, M> cost) {
    return cost.applyAsLong(states.get(arrows.get(arrow).from()), arrows.get(arrow).move());
  }
}
