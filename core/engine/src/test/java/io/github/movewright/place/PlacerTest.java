package io.github.movewright.place;

import static io.github.movewright.place.Problems.hunt;
import static io.github.movewright.place.Problems.numbers;
import static io.github.movewright.place.Problems.queens;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlacerTest {
  private final Placer.Builder<String, Integer> bench = Placer.builder(List.of(3, 1, 2));

  @Test
  void placementsReadInTheOrderOfTheSpots() {
    bench.add("dog", 1).add("cat", 1).add("cat", 1).add("fish", 0);
    bench.where("in the middle", "dog"::equals, seat -> seat == 1);
    Placement<String, Integer> only = bench.build().random(5).orElseThrow();

    assertThat(only.spotsOf("cat")).containsExactly(3, 2);
    assertThat(only.spotsOf("fish")).isEmpty();
    assertThat(only.asMap())
        .containsExactly(Map.entry(3, "cat"), Map.entry(1, "dog"), Map.entry(2, "cat"));
    assertThat(only).hasToString("{dog=[1], cat=[3, 2]}");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> only.spotsOf("cow"))
        .withMessage("the item cow was never added to the placer");
  }

  @Test
  void placementsAreEqualWhateverMadeThem() {
    var other = Placer.<String, Integer>builder(List.of(1, 2, 3)).add("dog", 1).add("cat", 2);
    var all = bench.add("cat", 2).add("dog", 1).build().all().toList();
    assertThat(other.build().all()).containsExactlyInAnyOrderElementsOf(all);
    assertThat(other.build().all().map(Object::hashCode))
        .doesNotHaveDuplicates()
        .hasSameElementsAs(all.stream().map(Object::hashCode).toList());
  }

  @Test
  void nothingToPlaceHasOneEmptyPlacement() {
    for (var placer : List.of(bench.build(), Placer.<String, Integer>builder(List.of()).build())) {
      assertThat(placer.count().orElseThrow()).isOne();
      assertThat(placer.all()).containsExactly(placer.random(1).orElseThrow());
      assertThat(placer.first().orElseThrow().asMap()).isEmpty();
    }
  }

  @Test
  void badInputIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Placer.builder(List.of("Aa", "BB", "C", "BB")))
        .withMessage("the spot BB is listed twice");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bench.add("cat", -1))
        .withMessage("the count of cat is negative: -1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bench.add("cat", 1).add("cat", Integer.MAX_VALUE))
        .withMessage("the count of cat is too large: 2147483648");
    assertThat(bench.build().count().orElseThrow()).isEqualTo(3);
  }

  @Test
  void saysWhenThereAreMoreItemsThanSpots() {
    bench.add("cat", Integer.MAX_VALUE).add("dog", Integer.MAX_VALUE);
    assertNone("more items (4294967294) than spots (3)");
  }

  @Test
  void namesTheRulesThatLeaveAnItemNoSpot() {
    bench.add("cat", 1).where("odd", (item, seat) -> seat % 2 == 1);
    bench.where("any", (item, seat) -> true).where("even", (item, seat) -> seat % 2 == 0);
    assertNone("no spot for cat under \"odd\" and \"even\"");
  }

  @Test
  void saysWhenAnItemHasTooFewSpots() {
    bench.add("cat", 3).where("odd", (item, seat) -> seat % 2 == 1);
    assertNone("more of cat (3) than spots for it (2) under \"odd\"");
  }

  @Test
  void saysWhenAllItemsHaveTooFewSpots() {
    bench.add("cat", 2).add("dog", 1).where("odd", (item, seat) -> seat % 2 == 1);
    assertNone("more items (3) than spots they may use (2)");
  }

  @Test
  void pairRulesHoldInBothOrders() {
    bench.add("cat", 1).add("dog", 1);
    bench.pair("cat before dog", "cat"::equals, "dog"::equals, (cat, dog) -> cat < dog);
    assertThat(bench.build().count().orElseThrow()).isEqualTo(3);
    bench.pair("each before the other", (a, p, b, q) -> p < q);
    assertNone(
        "\"each before the other\" never holds for cat and dog in both orders;"
            + " to order items, use pair(name, items, others, rule)");
  }

  @Test
  void rulesAreNotAskedAboutWhatCannotBe() {
    List<String> asked = new ArrayList<>();
    bench.add("cat", 1).add("dog", 1).where("not 2", "cat"::equals, seat -> seat != 2);
    var placer = bench.pair("noted", (a, p, b, q) -> asked.add(a + p + " " + b + q)).build();
    assertThat(placer.all()).hasSize(4);
    assertThat(asked).isNotEmpty().noneMatch(q -> q.matches(".*cat2.*|(...). \\1.|...(.) ...\\2"));
  }

  @Test
  void whatRulesThrowNamesTheRuleAndTheQuestion() {
    var where = bench.add("cat", 1).where("divides", (item, seat) -> 6 / (seat - 2) != 0).build();
    assertThatThrownBy(where::count)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"divides\"", "cat on 2")
        .hasCauseInstanceOf(ArithmeticException.class);

    var two = Placer.<String, Integer>builder(numbers(2)).add("cat", 1).add("dog", 1);
    var pair = two.pair("ratio", (a, p, b, q) -> a.equals("dog") || p / q >= 0).build();
    assertThatThrownBy(() -> pair.all().toList())
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"ratio\"", "cat on 1 and dog on 0");

    var picks = two.where("long names", item -> item.charAt(9) == 'x', seat -> true).build();
    assertThatThrownBy(picks::first)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"long names\"", "about cat");
  }

  @Test
  void laterChangesDoNotReachTheBuiltPlacer() {
    List<Integer> seats = new ArrayList<>(numbers(3));
    var builder = Placer.<String, Integer>builder(seats).add("cat", 1);
    var placer = builder.build();
    seats.clear();
    builder.add("cat", 2).where("none", (item, seat) -> false);
    assertThat(placer.count().orElseThrow()).isEqualTo(3);
  }

  @Test
  void isSafeToShareBetweenThreads() {
    for (var placer : List.of(queens(10), hunt(21, 11, 4, 7))) {
      assertThat(LongStream.range(0, 60).parallel().mapToObj(placer::random).toList())
          .isEqualTo(LongStream.range(0, 60).mapToObj(placer::random).toList());
    }
  }

  private void assertNone(String reason) {
    Placer<String, Integer> placer = bench.build();
    assertThat(placer.first()).isEqualTo(new Answer.Impossible<>(reason));
    assertThat(placer.random(1)).isEqualTo(new Answer.Impossible<>(reason));
    assertThat(placer.count().orElseThrow()).isZero();
    assertThat(placer.all()).isEmpty();
  }
}
