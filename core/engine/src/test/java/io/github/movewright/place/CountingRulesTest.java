package io.github.movewright.place;

import static io.github.movewright.place.Problems.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class CountingRulesTest {
  private static final Limits LITTLE = Limits.states(200_000);

  @Test
  void everyRoomGetsItsTreasureWhereChanceWouldNeverDoThat() {
    Placer<String, Integer> level = inEachRoom(40, 50, 40, true).build().within(LITTLE);

    for (var answer : List.of(level.first(), level.random(1))) {
      assertThat(answer.orElseThrow().spotsOf("gold"))
          .map(spot -> spot / 50)
          .isEqualTo(numbers(40));
    }
  }

  @Test
  void countsAreThoseOfTheClosedForms() {
    // One in each of 12 rooms of 6; then one more, in any room; then 5 rooms of the 12.
    BigInteger six = BigInteger.valueOf(6);
    assertThat(count(inEachRoom(12, 6, 12, true))).isEqualTo(six.pow(12));
    assertThat(count(inEachRoom(12, 6, 13, true)))
        .isEqualTo(six.pow(11).multiply(BigInteger.valueOf(12 * 15)));
    assertThat(count(inEachRoom(12, 6, 5, false))).isEqualTo(792 * six.pow(5).longValue());
  }

  @Test
  void itemsThatOnlyACountingRuleTellsApartAreNotMerged() {
    Placer.Builder<String, Integer> bench = Placer.builder(numbers(4));
    List.of("Ann", "Bo", "Cy").forEach(name -> bench.add(name, 1));

    assertThat(count(bench.atLeast("Ann in front", 1, "Ann"::equals, seat -> seat == 0)))
        .isEqualTo(6);
  }

  @Test
  void countsHoldWhenEverySpotIsTaken() {
    var bench = Placer.<String, Integer>builder(numbers(3)).add("cat", 2).add("dog", 1);

    assertThat(count(bench.atMost("no dog in front", 0, "dog"::equals, seat -> seat == 0)))
        .isEqualTo(2);
  }

  @Test
  void boundsThatCannotBeMetAreNamedWithTheirNumbers() {
    assertThat(inEachRoom(2, 5, 1, true).build().first())
        .hasToString(
            "impossible: more items needed (2) than there are (1) under \"room 0\" and \"room 1\"");
    assertThat(inEachRoom(2, 5, 3, false).build().first())
        .hasToString(
            "impossible: more items (3) than room for them (2) under \"room 0\" and \"room 1\"");
    assertThat(
            inEachRoom(2, 5, 2, false)
                .atLeast("two", 2, item -> true, spot -> spot < 5)
                .build()
                .first())
        .hasToString(
            "impossible: more items needed (2) than room for them (1) under \"room 0\" and \"two\"");
  }

  @Test
  void misuseIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Placer.builder(numbers(1)).atMost("few", -1, item -> true, spot -> true))
        .withMessage("the count of \"few\" is negative: -1");
    var dividing = inEachRoom(1, 3, 1, true).atMost("even", 1, item -> true, spot -> 6 / spot > 1);
    assertThatThrownBy(dividing.build()::first)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"even\"", "about 0");
  }

  private static Placer.Builder<String, Integer> inEachRoom(
      int rooms, int size, int gold, boolean atLeastOne) {
    var builder = Placer.<String, Integer>builder(numbers(rooms * size)).add("gold", gold);
    for (int room : numbers(rooms)) {
      if (atLeastOne) {
        builder.atLeast("room " + room, 1, "gold"::equals, spot -> spot / size == room);
      } else {
        builder.atMost("room " + room, 1, "gold"::equals, spot -> spot / size == room);
      }
    }
    return builder;
  }

  private static BigInteger count(Placer.Builder<String, Integer> builder) {
    return builder.build().within(LITTLE).count().orElseThrow();
  }
}
