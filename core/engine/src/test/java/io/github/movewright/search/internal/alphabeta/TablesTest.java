package io.github.movewright.search.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TablesTest {
  @Test
  void aFullGenerationDropsTheStatesThatWereNotMetDuringIt() {
    List<Integer> charged = new ArrayList<>();
    TranspositionTable<Integer, Integer> table = new GenerationalTable<>(2, charged::add);
    ScoreBounds<Integer> first = table.entryFor(1);
    List.of(2, 2, 3, 1, 1, 4).forEach(table::entryFor);

    assertThat(IntStream.rangeClosed(1, 5).filter(table::holds)).containsExactly(1, 3, 4);
    assertThat(table.entryFor(1)).isSameAs(first);
    assertThat(table.statesSeen()).isEqualTo(4);
    // Memory is charged only while the table grows, up to two generations.
    assertThat(charged).containsExactly(1, 2, 3, 1);
  }

  @Test
  void aSharedTableHoldsItsStatesUntilItIsCleared() {
    TranspositionTable<Integer, Integer> table = new SharedTable<>(1 << 10, Limits.none().start());
    IntStream.range(0, 300).forEach(table::entryFor);

    assertThat(IntStream.range(0, 400).filter(table::holds)).hasSize(300).startsWith(0);
    table.clear();
    assertThat(IntStream.range(0, 400).filter(table::holds)).isEmpty();
  }
}
