package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateGraphTest {
  @Test
  void marksTheStartTheGoalTheSolutionAndADeadEnd() {
    StateGraph<Integer, Integer> graph =
        SolverTest.over(Map.of(5, List.of(6, 7)), 5, 7).graph().orElseThrow();

    assertThat(graph.toDot())
        .contains(
            "start </td>", "goal</td>", "a best solution</td>", "dead end</font>", "ranksep=0.25")
        .endsWith(
            """
              0 [label="5", style="rounded,bold", color=darkgreen, penwidth=2, group=solution];
              1 [label="6", style="dashed", color=gray50, fontcolor=gray40];
              2 [label="7", style="bold", color=darkgreen, penwidth=2, peripheries=2, group=solution];
              {rank=same; 0}
              {rank=same; 1; 2}
              0 -> 1 [label="6", style="dashed", color=gray50, fontcolor=gray40];
              0 -> 2 [label="7", style="bold", color=darkgreen, penwidth=2];
            }
            """);
  }

  @Test
  void aBlindAlleyIsADeadEndButADetourIsNot() {
    Map<Integer, List<Integer>> edges =
        Map.of(0, List.of(1, 3, 9), 1, List.of(0, 2), 2, List.of(1, 2), 3, List.of(0, 9));

    assertThat(SolverTest.over(edges, 0, 9).graph().orElseThrow().deadEnds()).containsExactly(1, 2);
  }

  @Test
  void aMoveSharesItsLineWithItsReverseAndNoLineDisturbsTheRows() {
    Map<Integer, List<Integer>> edges =
        Map.of(0, List.of(1, 2), 1, List.of(0, 2, 3), 2, List.of(2), 3, List.of(0, 4));
    StateGraph<Integer, Integer> graph = SolverTest.over(edges, 0, 4).graph().orElseThrow();

    assertThat(graph.toDot().lines().filter(line -> line.contains("->")))
        .map(line -> line.strip().replaceAll(", (style|\\w*color|penwidth)=[^,\\]]+", ""))
        .containsExactly(
            "0 -> 1 [label=\"1\\nback: 0\", dir=both];",
            "0 -> 2 [label=\"2\"];",
            "1 -> 2 [xlabel=\"2\"];",
            "1 -> 3 [label=\"3\"];",
            "2 -> 2 [label=\"2\"];",
            "3 -> 0 [label=\"0\", constraint=false];",
            "3 -> 4 [label=\"4\"];");
    assertThat(graph.toDot(String::valueOf, move -> "go")).doesNotContain("back: ");
    assertThat(graph.toDot()).as("room for a label within a row").contains("ranksep=0.8");
    assertThat(graph.toDot()).contains("3 -> 0 [label=\"0\", style=\"solid\"");
  }

  @Test
  void labelsStayText() {
    StateGraph<Integer, Integer> graph =
        SolverTest.over(Map.of(0, List.of(1)), 0, 1).graph().orElseThrow();

    assertThat(graph.toDot(state -> "a\"];\\N &lt;\r\nb\033", move -> "x".repeat(2001)))
        .contains("[label=\"a\\\"];\\\\N &amp;lt;\\nb\\\\u001b\",")
        .contains("[label=\"" + "x".repeat(2000) + "\" + \"x\",");
  }
}
