package io.github.movewright.search;

import io.github.movewright.search.internal.solve.DotWriter;
import io.github.movewright.search.internal.solve.ExploredGraph;
import java.util.List;
import java.util.function.Function;

/**
 * Every state of a puzzle and the moves between them, with a best solution and the dead ends.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class StateGraph<S, M> {
  private final ExploredGraph<S, M> graph;

  StateGraph(ExploredGraph<S, M> graph) {
    this.graph = graph;
  }

  /** Returns the states, nearest to the start first. */
  public List<S> states() {
    return graph.states();
  }

  /**
   * Returns the states from which no goal can be reached, and the blind alleys: those that can be
   * left only by the way they were entered.
   */
  public List<S> deadEnds() {
    return graph.deadEnds();
  }

  /** Returns the graph in Graphviz DOT, labelled by {@code toString}. */
  public String toDot() {
    return toDot(String::valueOf, String::valueOf);
  }

  /**
   * Returns the graph in Graphviz DOT, with a legend. Each row holds the states at one distance
   * from the start, and a move shares a line with its reverse. The start is a rounded box, goals
   * have a double border, dead ends are dashed and grey, and a best solution is bold and green.
   * Labels are shown as they are.
   */
  public String toDot(
      Function<? super S, String> stateLabel, Function<? super M, String> moveLabel) {
    return DotWriter.write(graph, stateLabel, moveLabel);
  }
}
