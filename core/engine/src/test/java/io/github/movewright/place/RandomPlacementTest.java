package io.github.movewright.place;

import static io.github.movewright.place.Problems.closest;
import static io.github.movewright.place.Problems.hunt;
import static io.github.movewright.place.Problems.queens;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomPlacementTest {
  @Test
  void everyUsableSpotIsUsed() {
    var hunt = hunt(21, 11, 4, 7);
    assertThat(draws(hunt, 500).flatMap(p -> p.spotsOf("treasure").stream()).distinct())
        .hasSize(17 * 7);
    assertThat(draws(hunt, 500).flatMap(p -> p.spotsOf("player").stream()).collect(toSet()))
        .isEqualTo(
            hunt(21, 11, 4, 0).all().flatMap(p -> p.spotsOf("player").stream()).collect(toSet()));
  }

  @Test
  void everyPlacementOfTightProblemsComesUp() {
    assertThat(draws(queens(8), 1_200).distinct()).hasSize(92);
    assertThat(draws(hunt(9, 9, 4, 4), 200).distinct()).hasSize(10);
  }

  @Test
  void itemsThatTheRulesCannotTellApartTakeEveryOrder() {
    var named = Placer.<String, Cell>builder(Problems.cells(6, 6));
    List.of("a", "b", "c", "d", "e", "f").forEach(name -> named.add(name, 1));
    var queens = named.pair("no attack", a -> true, b -> true, (p, q) -> !Problems.attacks(p, q));
    assertThat(draws(queens.build(), 300).map(p -> p.spotsOf("a")).distinct()).hasSize(4 * 6);
  }

  @ParameterizedTest
  @CsvSource({"210,110,700,30", "64,44,400,10", "100,60,880,10"})
  void eachQuarterGetsItsShare(int width, int height, int treasures, int percent) {
    List<Cell> cells =
        hunt(width, height, 4, treasures).random(1).orElseThrow().spotsOf("treasure");
    assertThat(closest(cells)).isGreaterThan(4);
    assertEvenQuarters(cells.stream(), width, height, treasures, percent);
  }

  @Test
  void crowdedFieldsFavourNoCorner() {
    var cells = draws(hunt(22, 12, 4, 23), 40).flatMap(p -> p.spotsOf("treasure").stream());
    assertEvenQuarters(cells, 22, 12, 40 * 23, 10);
  }

  private static void assertEvenQuarters(
      Stream<Cell> cells, int width, int height, long total, int percent) {
    var quarters =
        cells.collect(
            groupingBy(
                c -> new Cell(c.x() / (width / 2 - 1), c.y() / (height / 2 - 1)), counting()));
    assertThat(quarters.values())
        .hasSize(4)
        .allSatisfy(share -> assertThat(share).isCloseTo(total / 4, withinPercentage(percent)));
  }

  private static Stream<Placement<String, Cell>> draws(Placer<String, Cell> placer, int seeds) {
    return LongStream.range(0, seeds).mapToObj(seed -> placer.random(seed).orElseThrow());
  }
}
