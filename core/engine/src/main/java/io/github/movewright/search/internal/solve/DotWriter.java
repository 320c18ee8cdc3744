package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Printable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes a state graph in Graphviz DOT, in rows by distance from the start. Each mark differs in
 * its line as well as its colour.
 */
public final class DotWriter {
  // Graphviz refuses a quoted string of more than 16,384 bytes, but joins several.
  private static final int LONGEST_PIECE = 2000;
  private static final int UNPAIRED = -1;
  private static final String OPENING =
      """
      digraph states {
        graph [pad=0.2, fontname="sans-serif", fontsize=10, labelloc=t];
        node [shape=box, height=0.3, margin="0.08,0.04", fontname="sans-serif", fontsize=10];
        edge [arrowsize=0.6, fontname="sans-serif", fontsize=9];
        label=<<table border="0" cellspacing="6" cellpadding="3"><tr>
          <td border="1" style="rounded"> start </td>
          <td border="1" cellpadding="2"><table border="1" cellspacing="0"><tr><td>goal</td></tr></table></td>
          <td border="2" color="darkgreen">a best solution</td>
          <td border="1" style="dashed" color="gray50"><font color="gray40">dead end</font></td>
          <td>&#8596; can be undone</td><td>&#8594; one way</td></tr>
          <tr><td colspan="6">Each row is one move further from the start.</td></tr></table>>;
      """;

  private final ExploredGraph<?, ?> graph;
  private final int[] depths;
  private final StringBuilder text = new StringBuilder(OPENING);

  private enum Mark {
    PLAIN("solid", ""),
    SOLUTION("bold", ", color=darkgreen, penwidth=2"),
    DEAD_END("dashed", ", color=gray50, fontcolor=gray40");

    private final String line;
    private final String colour;

    Mark(String line, String colour) {
      this.line = line;
      this.colour = colour;
    }

    static Mark of(boolean solution, boolean dead) {
      if (solution) {
        return SOLUTION;
      }
      return dead ? DEAD_END : PLAIN;
    }
  }

  private DotWriter(ExploredGraph<?, ?> graph) {
    this.graph = graph;
    // The graph was explored breadth first, so the first edge to a node is on a shortest way.
    depths = new int[graph.states.size()];
    for (GraphEdge<?> edge : graph.edges) {
      if (edge.to() != StateSpace.START && depths[edge.to()] == 0) {
        depths[edge.to()] = depths[edge.from()] + 1;
      }
    }
  }

  /** Returns a graph with its start, goals, dead ends and solution marked. */
  public static <S, M> String write(
      ExploredGraph<S, M> graph,
      Function<? super S, String> stateLabel,
      Function<? super M, String> moveLabel) {
    DotWriter dot = new DotWriter(graph);
    dot.writeSpacing();
    dot.writeNodes(graph.states.stream().map(stateLabel).toList());
    dot.writeRows();
    dot.writeEdges(graph.edges.stream().map(GraphEdge::move).map(moveLabel).toList());
    return dot.text + "}\n";
  }

  private void writeSpacing() {
    boolean roomy = graph.edges.stream().anyMatch(this::isWithinRow);
    text.append(roomy ? "  ranksep=0.8; nodesep=0.8;\n" : "  ranksep=0.25; nodesep=0.2;\n");
  }

  // Graphviz can fail to lay out the label of such an edge, so that is an xlabel, which it places
  // afterwards in whatever room there is.
  private boolean isWithinRow(GraphEdge<?> edge) {
    return edge.from() != edge.to() && depths[edge.from()] == depths[edge.to()];
  }

  private void writeNodes(List<String> labels) {
    BitSet onSolution = new BitSet();
    graph.solutionEdges.stream().forEach(edge -> onSolution.set(graph.edges.get(edge).to()));
    onSolution.set(StateSpace.START, !graph.goals.isEmpty());
    for (int node = 0; node < labels.size(); node++) {
      Mark mark = Mark.of(onSolution.get(node), graph.deadEnds.get(node));
      String style = node == StateSpace.START ? "rounded," + mark.line : mark.line;
      String border = graph.goals.get(node) ? ", peripheries=2" : "";
      // Graphviz keeps a group's nodes in a straight line.
      String group = mark == Mark.SOLUTION ? ", group=solution" : "";
      statement(node + " [label=", labels.get(node), style, mark.colour + border + group);
    }
  }

  private void writeRows() {
    for (int node = 0; node < depths.length; node++) {
      boolean first = node == 0 || depths[node - 1] < depths[node];
      boolean last = node + 1 == depths.length || depths[node + 1] > depths[node];
      text.append(first ? "  {rank=same; " : " ").append(node).append(last ? "}\n" : ";");
    }
  }

  private void writeEdges(List<String> labels) {
    int[] reverses = pairReverses();
    for (int i = 0; i < reverses.length; i++) {
      String label = labels.get(i);
      if (reverses[i] == UNPAIRED) {
        writeEdge(i, label, "");
      } else if (reverses[i] > i) {
        String back = labels.get(reverses[i]);
        writeEdge(i, back.equals(label) ? label : label + "\nback: " + back, ", dir=both");
      }
    }
  }

  private void writeEdge(int number, String label, String heads) {
    int from = graph.edges.get(number).from();
    int to = graph.edges.get(number).to();
    boolean dead = graph.deadEnds.get(from) || graph.deadEnds.get(to);
    Mark mark = Mark.of(graph.solutionEdges.get(number), dead);
    // Graphviz would rearrange the rows to make an edge lead downwards.
    boolean upwards = depths[to] < depths[from];
    statement(
        from + " -> " + to + (isWithinRow(graph.edges.get(number)) ? " [xlabel=" : " [label="),
        label,
        mark.line,
        mark.colour + (upwards ? ", constraint=false" : heads));
  }

  /**
   * Returns for each edge the one that shares its line. Where the solution leads back towards the
   * start it keeps a line of its own, which shows its direction.
   */
  private int[] pairReverses() {
    int[] reverses = new int[graph.edges.size()];
    Arrays.fill(reverses, UNPAIRED);
    Map<Long, Deque<Integer>> waiting = new HashMap<>();
    for (int i = 0; i < reverses.length; i++) {
      GraphEdge<?> edge = graph.edges.get(i);
      long ends =
          (long) Math.min(edge.from(), edge.to()) * depths.length
              + Math.max(edge.from(), edge.to());
      Deque<Integer> forwards = waiting.computeIfAbsent(ends, none -> new ArrayDeque<>(1));
      if (edge.from() < edge.to()) {
        forwards.add(i);
      } else if (!forwards.isEmpty() && !graph.solutionEdges.get(i)) {
        reverses[i] = forwards.remove();
        reverses[reverses[i]] = i;
      }
    }
    return reverses;
  }

  private void statement(String opening, String label, String style, String more) {
    text.append("  ").append(opening);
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
