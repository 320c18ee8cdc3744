package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Packing;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rivers whose crews or casts are more than one machine word holds. */
class WideRiverTest {
  @Test
  void everyOneOfHundredsOfCrewsCanCross() {
    River<Integer> river = River.builder(numbered(9)).seats(4).build();
    Packing<Banks<Integer>, Crossing<Integer>> packing = river.packing().orElseThrow();
    List<Crossing<Integer>> crossings = new ArrayList<>();
    packing.successors(packing.pack(river.start()), (crossing, next) -> crossings.add(crossing));

    assertThat(crossings).hasSize(9 + 36 + 84 + 126).isEqualTo(river.moves(river.start()));
  }

  @ParameterizedTest
  @ValueSource(ints = {31, 32})
  void theLastOfALargeCastReachesTheIsland(int size) {
    River<Integer> river =
        River.builder(numbered(size))
            .seats(1)
            .island(River.DirectTrips.ALLOWED)
            .goal(banks -> banks.on(Bank.ISLAND).has(size))
            .build();

    assertThat(Solver.of(river).within(Limits.states(500)).shortest().orElseThrow().moves())
        .map(Crossing::crew)
        .containsExactly(Group.of(size));
  }

  @ParameterizedTest
  @ValueSource(ints = {62, 63})
  void theLastOfALargeCastReachesTheFarBank(int size) {
    River<Integer> river =
        River.builder(numbered(size)).seats(1).goal(banks -> banks.on(Bank.FAR).has(size)).build();

    assertThat(Solver.of(river).within(Limits.states(500)).shortest().orElseThrow().moves())
        .map(Crossing::crew)
        .containsExactly(Group.of(size));
  }

  private static Group<Integer> numbered(int size) {
    return Group.copyOf(IntStream.rangeClosed(1, size).boxed().toList());
  }
}
