package io.github.movewright.place;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A rule that keeps state of its own ends in an error, not in a false answer. */
class FickleRulesTest {
  static Stream<Consumer<Placer<String, Integer>>> questions() {
    return Stream.of(
        Placer::first, it -> it.random(1), Placer::count, it -> it.all().forEach(one -> {}));
  }

  @ParameterizedTest
  @MethodSource("questions")
  void whereRuleThatRemembers(Consumer<Placer<String, Integer>> question) {
    Set<Integer> rows = new HashSet<>();
    var placer = cats().where("one a row", (cat, seat) -> rows.add(seat / 2)).build();

    assertThatThrownBy(() -> question.accept(placer))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("one a row", "cat on 0", "it said true, and later false");
  }

  @ParameterizedTest
  @MethodSource("questions")
  void pairRuleThatCounts(Consumer<Placer<String, Integer>> question) {
    AtomicInteger met = new AtomicInteger();
    var placer = cats().pair("few meet", (a, p, b, q) -> met.incrementAndGet() < 3).build();

    assertThatThrownBy(() -> question.accept(placer))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("few meet", "it said true, and later false");
  }

  @Test
  void pairRuleThatDrawsAtRandomGivesNoCount() {
    Random coin = new Random(1);
    var placer = cats().pair("luck", (a, p, b, q) -> coin.nextBoolean()).build();

    assertThatThrownBy(placer::count)
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("luck");
  }

  private static Placer.Builder<String, Integer> cats() {
    return Placer.<String, Integer>builder(List.of(0, 1, 2, 3, 4, 5)).add("cat", 3);
  }
}
