package io.github.movewright.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChanceTest {
  /** Saved games depend on every one of these values, computed by a separate implementation. */
  @Test
  void theAlgorithmIsPinned() {
    Dice dice = Chance.seeded(1234567).dice();

    assertThat(Stream.generate(dice::bits).limit(2).map(Long::toUnsignedString))
        .containsExactly("6457827717110365317", "3203168211198807973");
    assertThat(Stream.generate(() -> dice.below(6)).limit(8))
        .containsExactly(3, 1, 5, 2, 3, 1, 2, 4);
    assertThat(Stream.generate(() -> dice.below(1_500_000_000)).limit(8))
        .containsExactly(
            637820430,
            663844145,
            900992607,
            558473431,
            1120925250,
            902988598,
            100950565,
            1046994007);
    assertThat(dice.fraction()).isEqualTo(0.9282853731950029);
    assertThat(dice.shuffled(List.of(0, 1, 2, 3, 4, 5, 6))).containsExactly(1, 3, 6, 0, 2, 4, 5);
    assertThat(dice.<String>pick(List.of("a", "b", "c"))).isEqualTo("c");
  }

  @Property(seed = "1")
  void bitsAreSplitMix64(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    SplittableRandom reference = new SplittableRandom(seed);

    assertThat(List.of(dice.bits(), dice.bits()))
        .containsExactly(reference.nextLong(), reference.nextLong());
  }

  @Test
  void theRestGoesOnWhereTheDiceStopped() {
    Chance chance = Chance.seeded(7);
    Dice dice = chance.dice();
    dice.bits();
    Chance rest = dice.rest();

    assertThat(rest.dice().bits()).isEqualTo(dice.bits());
    assertThat(chance).isEqualTo(Chance.seeded(7)).hasSameHashCodeAs(Chance.seeded(7));
    assertThat(rest).isNotEqualTo(chance).doesNotHaveSameHashCodeAs(chance);
  }

  @Test
  void everyOrderIsAboutAsLikely() {
    Dice dice = Chance.seeded(3).dice();
    Map<List<Integer>, Long> orders =
        IntStream.range(0, 6000)
            .mapToObj(i -> dice.<Integer>shuffled(List.of(1, 2, 3)))
            .collect(Collectors.groupingBy(order -> order, Collectors.counting()));

    assertThat(orders.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
  }

  @Test
  void thereMustBeSomethingToDraw() {
    Dice dice = Chance.seeded(0).dice();

    assertThat(dice.below(1)).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> dice.below(0)).withMessageContaining("0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dice.pick(List.of()))
        .withMessageContaining("empty");
  }

  @Test
  void aHugeBoundRedrawsExactlyTheDrawsThatWouldBiasIt() {
    int bound = 3 << 29;
    Dice dice = Chance.seeded(5).dice();
    Dice raw = Chance.seeded(5).dice();
    for (int draw = 0; draw < 200; draw++) {
      long scaled;
      do {
        scaled = (raw.bits() >>> 32) * bound;
      } while (scaled % (1L << 32) < 1 << 30);

      assertThat(dice.below(bound)).isEqualTo(scaled >>> 32);
    }
  }
}
