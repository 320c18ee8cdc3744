package io.github.movewright.view.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ValueCodesTest {
  private record Hand(Set<String> cards, List<Integer> row) {}

  private record Crew(Set<String> names) {
    @Override
    public String toString() {
      return String.join("+", names);
    }
  }

  @Test
  void aChoiceIsFoundAmongLookalikesWhenItsSetsComeInAnotherOrder() {
    List<Object> saved = choices(List.of("a", "b", "c"));
    List<Object> today = choices(List.of("c", "b", "a"));

    assertThat(today.toString()).isNotEqualTo(saved.toString());
    for (int i = 0; i < saved.size(); i++) {
      assertThat(ValueCodes.find(ValueCodes.of(saved.get(i)), today)).containsSame(today.get(i));
    }
  }

  private static List<Object> choices(List<String> order) {
    Set<String> set = new LinkedHashSet<>(order);
    Map<String, Integer> map =
        new TreeMap<>(order.get(0).equals("a") ? null : Collections.<String>reverseOrder());
    map.putAll(Map.of("a", 1, "b", 2));
    return List.of(
        set,
        map,
        Map.of("a", 2, "b", 1),
        new Hand(set, List.of(1, 2)),
        new Hand(set, List.of(2, 1)),
        new Crew(set),
        Optional.of(set),
        List.of(set, Set.of("d")),
        List.of(Set.of("d"), set),
        new StringBuilder("closed " + set),
        new Cell(1, 2),
        new Cell(2, 1),
        List.of(1, 2),
        List.of(2, 1));
  }
}
