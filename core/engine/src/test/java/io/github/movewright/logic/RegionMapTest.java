package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RegionMapTest {
  private final Dice dice = Chance.seeded(1).dice();

  private RegionMap<Integer> line(List<Integer> spots, int regions) {
    return RegionMap.random(spots, regions, (one, other) -> one + 1 == other, dice);
  }

  @Test
  void aLineIsCutAtAnyOfItsJoints() {
    Set<RegionMap<Integer>> maps = new HashSet<>();
    for (int draw = 0; draw < 200; draw++) {
      maps.add(line(Kinds.upTo(4), 2));
    }

    assertThat(maps)
        .map(RegionMap::toString)
        .containsExactlyInAnyOrder(
            "[[1], [2, 3, 4]]",
            "[[2, 3, 4], [1]]",
            "[[1, 2], [3, 4]]",
            "[[3, 4], [1, 2]]",
            "[[1, 2, 3], [4]]",
            "[[4], [1, 2, 3]]");
    for (RegionMap<Integer> map : maps) {
      assertThat(maps).filteredOn(map::equals).hasSize(1);
      assertThat(Kinds.upTo(4)).allMatch(at -> map.regions().get(map.regionOf(at)).contains(at));
    }
    assertThat(line(List.of(1, 2), 1)).isNotEqualTo(line(List.of(2, 3), 1));
  }

  @Test
  void onlyASpotAtAJointChangesItsRegionAndNoRegionVanishes() {
    for (int draw = 0; draw < 20; draw++) {
      RegionMap<Integer> map = line(Kinds.upTo(4), 2);
      int joint = map.regions().get(map.regionOf(1)).size();
      for (int spot : Kinds.upTo(4)) {
        boolean moves = (spot == joint || spot == joint + 1) && spot != 1 && spot != 4;
        RegionMap<Integer> changed = map.changedAt(spot, dice);

        assertThat(Kinds.upTo(4))
            .filteredOn(at -> changed.regionOf(at) != map.regionOf(at))
            .isEqualTo(moves ? List.of(spot) : List.of());
      }
    }
  }

  @Test
  void thereAreFromOneRegionToOneForEachSpot() {
    assertThat(line(Kinds.upTo(2), 1).regions()).containsExactly(List.of(1, 2));
    assertThat(line(Kinds.upTo(2), 1).regions().get(0)).isUnmodifiable();
    assertThat(line(Kinds.upTo(2), 2).regions()).containsExactlyInAnyOrder(List.of(1), List.of(2));
    for (int regions : List.of(0, 3)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> line(Kinds.upTo(2), regions))
          .withMessage("2 spots cannot make " + regions + " regions");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> line(List.of(1, 2, 4), 2))
        .withMessage("the spots do not form one piece");
  }
}
