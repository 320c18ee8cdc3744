package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the packed river leaves out, and what it must not. */
class PackedRiverTest {
  @Test
  void onlyUnvisitedSuccessorsRemembersWhatItHandedOver() {
    River<Integer> river = River.builder(Group.of(0, 1, 2, 3, 4, 5, 6)).seats(4).build();
    PackedRiver<Integer> packing = (PackedRiver<Integer>) river.packing().orElseThrow();
    long start = packing.pack(river.start());
    List<Long> unvisited = new ArrayList<>();
    List<Long> all = new ArrayList<>();

    for (int round = 0; round < 2; round++) {
      packing.successors(start, (crossing, next) -> all.add(next));
      packing.unvisitedSuccessors(start, (crossing, next) -> unvisited.add(next));
    }

    assertThat(unvisited).hasSize(7 + 21 + 35 + 35);
    assertThat(all).startsWith(unvisited.toArray(Long[]::new)).hasSize(2 * unvisited.size());
  }

  @Test
  void noTripMendsARuleThatIsBrokenOnTheThirdBank() {
    River<String> river =
        River.builder(Group.of("Ann", "Bo"))
            .seats(2)
            .island(River.DirectTrips.ALLOWED)
            .bank(Bank.ISLAND, "Bo fears islands", group -> !group.has("Bo"))
            .build();
    Banks<String> stranded =
        Banks.of(Group.of("Ann"), Group.<String>empty(), Bank.NEAR)
            .with(Bank.ISLAND, Group.of("Bo"));

    assertThat(Solver.of(river).from(stranded).shortest().toString()).contains("the only state");
  }

  @Test
  void aGroupKnowsHowFarItHasBeenRead() {
    PackedLayout<String> layout = new PackedLayout<>(Group.of("a", "b", "c", "d"));
    PackedTracedGroup<String> onlyB = new PackedTracedGroup<>(layout, 0b0010);
    PackedTracedGroup<String> onlyA = new PackedTracedGroup<>(layout, 0b0001);

    assertThat(List.of(onlyA.isEmpty(), onlyB.isEmpty())).containsOnly(false);
    assertThat(List.of(onlyA.lastKindRead(), onlyB.lastKindRead())).containsExactly(0, 1);
    assertThat(onlyB.size()).isOne();
    assertThat(onlyB.lastKindRead()).isEqualTo(3);
  }

  @Test
  void oneVerdictOnAPrefixServesEveryLaterState() {
    List<Group<Integer>> refused = new ArrayList<>();
    River<Integer> river =
        River.builder(Group.of(0, 1, 2, 3, 4, 5))
            .seats(2)
            .bank(Bank.FAR, "0 stays home", group -> !group.has(0) || !refused.add(group))
            .build();

    assertThat(Solver.of(river).shortest().isImpossible()).isTrue();
    assertThat(refused)
        .as("once, and again at the end")
        .containsExactly(Group.of(0, 1), Group.of(0, 1));
  }
}
