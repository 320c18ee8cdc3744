package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.Solver;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a history rule remembers is part of the state, and the same slips are errors there. */
class HistorySlipsTest {
  private record Loads(int[] last) {}

  private final River.Builder<Integer> river = River.builder(Group.of(1, 2, 3)).seats(2);

  @Test
  void valueChangedInPlace() {
    Set<Group<Integer>> none = new HashSet<>();
    river.history(
        "no crew twice",
        none,
        (crews, crew, from, to) -> crews.add(crew) ? Optional.of(crews) : Optional.empty());

    assertThatExceptionOfType(RuleException.class)
        .isThrownBy(() -> Solver.of(river.build()).shortest())
        .withMessageContainingAll("no crew twice", "changed its value in place");
  }

  @Test
  void valueWithNoUsableEquals() {
    river.history(
        "loads",
        new Loads(new int[1]),
        (loads, crew, from, to) -> Optional.of(new Loads(new int[] {crew.size()})));

    assertThatExceptionOfType(RuleException.class)
        .isThrownBy(() -> Solver.of(river.build()).shortest())
        .withMessageContainingAll("Loads[last=[", "equals tells apart");
  }
}
