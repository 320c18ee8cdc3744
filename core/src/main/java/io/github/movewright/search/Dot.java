package io.github.movewright.search;

import io.github.movewright.internal.Printable;
import java.util.stream.Collectors;

/** Writes Graphviz DOT. Each mark differs in its line as well as its colour. */
final class Dot {
  // Graphviz refuses a quoted string of more than 16,384 bytes, but joins several.
  private static final int LONGEST_PIECE = 2000;

  private final StringBuilder text =
      new StringBuilder("digraph states {\n  node [shape=box, fontname=\"sans-serif\"];\n")
          .append("  edge [fontname=\"sans-serif\", fontsize=10];\n");

  enum Mark {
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

  void node(int node, String label, Mark mark, boolean goal) {
    String style = node == Space.START ? "rounded," + mark.line : mark.line;
    statement(String.valueOf(node), label, style, mark.colour + (goal ? ", peripheries=2" : ""));
  }

  void arrow(Arrow<?> arrow, String label, Mark mark) {
    statement(arrow.from() + " -> " + arrow.to(), label, mark.line, mark.colour);
  }

  String finish() {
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
