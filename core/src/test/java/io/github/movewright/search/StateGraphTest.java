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
        .isEqualTo(
            """
            digraph states {
              node [shape=box, fontname="sans-serif"];
              edge [fontname="sans-serif", fontsize=10];
              0 [label="5", style="rounded,bold", color=darkgreen, penwidth=3];
              1 [label="6", style="dashed", color=gray50, fontcolor=gray40];
              2 [label="7", style="bold", color=darkgreen, penwidth=3, peripheries=2];
              0 -> 1 [label="6", style="dashed", color=gray50, fontcolor=gray40];
              0 -> 2 [label="7", style="bold", color=darkgreen, penwidth=3];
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
  void theWayBackOutOfABlindAlleyIsDashedToo() {
    String dot =
        SolverTest.over(Map.of(0, List.of(1, 9), 1, List.of(0)), 0, 9)
            .graph()
            .orElseThrow()
            .toDot();

    assertThat(dot).contains("1 -> 0 [label=\"0\", style=\"dashed\"");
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
