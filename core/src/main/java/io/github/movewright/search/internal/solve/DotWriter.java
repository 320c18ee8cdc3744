package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.Printable;
import java.util.BitSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes Graphviz DOT. Each mark differs in its line as well as its colour. */
public final class DotWriter {
  // Graphviz refuses a quoted string of more than 16,384 bytes, but joins several.
  private static final int LONGEST_PIECE = 2000;

  private final StringBuilder text =
      new StringBuilder("digraph states {\n  node [shape=box, fontname=\"sans-serif\"];\n")
          .append("  edge [fontname=\"sans-serif\", fontsize=10];\n");

  private enum Mark {
    PLAIN("solid", ""),
    SOLUTION("bold", ", color=darkgreen, penwidth=3"),
    DEAD_END("dashed", ", color=gray50, fontcolor=gray40");

    private final String line;
    private final String colour;

    Mark(String line, String colour) {
      this.line = line;
      this.colour = colour;
    }
  }

  private DotWriter() {}

  /** Returns a graph with its start, goals, dead ends and solution marked. */
  public static <S, M> String write(
      ExploredGraph<S, M> graph,
      Function<? super S, String> stateLabel,
      Function<? super M, String> moveLabel) {
    BitSet onSolution = new BitSet();
    graph.solutionEdges.stream().forEach(edge -> onSolution.set(graph.edges.get(edge).to()));
    onSolution.set(StateSpace.START, !graph.goals.isEmpty());
    DotWriter dot = new DotWriter();
    for (int node = 0; node < graph.states.size(); node++) {
      Mark mark = markOf(onSolution.get(node), graph.deadEnds.get(node));
      dot.node(node, stateLabel.apply(graph.states.get(node)), mark, graph.goals.get(node));
    }
    for (int i = 0; i < graph.edges.size(); i++) {
      GraphEdge<M> edge = graph.edges.get(i);
      boolean dead = graph.deadEnds.get(edge.from()) || graph.deadEnds.get(edge.to());
      dot.edge(edge, moveLabel.apply(edge.move()), markOf(graph.solutionEdges.get(i), dead));
    }
    return dot.finish();
  }

  private static Mark markOf(boolean solution, boolean dead) {
    if (solution) {
      return Mark.SOLUTION;
    }
    return dead ? Mark.DEAD_END : Mark.PLAIN;
  }

  private void node(int node, String label, Mark mark, boolean goal) {
    String style = node == StateSpace.START ? "rounded," + mark.line : mark.line;
    statement(String.valueOf(node), label, style, mark.colour + (goal ? ", peripheries=2" : ""));
  }

  private void edge(GraphEdge<?> edge, String label, Mark mark) {
    statement(edge.from() + " -> " + edge.to(), label, mark.line, mark.colour);
  }

  private String finish() {
    return text + "}\n";
  }

  private void statement(String subject, String label, String style, String more) {
    text.append("  ").append(subject).append(" [label=");
    appendQuoted(label.lines().map(Printable::of).collect(Collectors.joining("\n")));
    text.append(", style=\"").append(style).append('"').append(more).append("];\n");
  }

  private void appendQuoted(String label) {
    text.append('"');
    int[] points = label.codePoints().toArray();
    for (int i = 0; i < points.length; i++) {
      if (i > 0 && i % LONGEST_PIECE == 0) {
        text.append("\" + \"");
      }
      switch (points[i]) {
        case '\\' -> text.append("\\\\");
        case '"' -> text.append("\\\"");
        case '&' -> text.append("&amp;");
        case '\n' -> text.append("\\n");
        default -> text.appendCodePoint(points[i]);
      }
    }
    text.append('"');
  }
}
