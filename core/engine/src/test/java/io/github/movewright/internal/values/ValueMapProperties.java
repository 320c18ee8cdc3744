package io.github.movewright.internal.values;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Tables of states with poor hashes, held against the JDK's own. */
class ValueMapProperties {
  private record Pos(int x, int y) {}

  private record Nested(Optional<Set<Pos>> boxes, List<Map<Integer, Integer>> piles) {}

  /** Its methods look like generated ones, but leave a component out. */
  private record Stamped(Set<Integer> lit, int stamp) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Stamped that && lit.equals(that.lit);
    }

    @Override
    public final int hashCode() {
      return lit.hashCode();
    }
  }

  // Each makes equal values for equal bits, in other classes and orders as the dice fall.
  private static final List<BiFunction<Integer, Dice, Object>> SHAPES =
      List.of(
          ValueMapProperties::numbers,
          ValueMapProperties::positions,
          ValueMapProperties::counts,
          (bits, dice) ->
              new Nested(
                  Optional.of(positions(bits & 63, dice)),
                  new ArrayList<>(List.of(counts(bits >> 6, dice)))));

  @Property(seed = "1", tries = 10)
  void agreesWithAHashMap(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    List<BiFunction<Integer, Dice, Object>> shapes = new ArrayList<>(SHAPES);
    shapes.add((bits, own) -> new Stamped(numbers(bits, own), own.below(99)));
    for (var shape : shapes) {
      ValueMap<Object, Integer> map = new ValueMap<>();
      Map<Integer, Integer> plain = new HashMap<>();
      for (int step = 0; step < 1500; step++) {
        int bits = dice.below(1024);
        assertThat(map.get(shape.apply(bits, dice))).isEqualTo(plain.get(bits));
        assertThat(map.containsKey(shape.apply(bits, dice))).isEqualTo(plain.containsKey(bits));
        assertThat(map.put(shape.apply(bits, dice), step)).isEqualTo(plain.put(bits, step));
      }
      assertThat(map.size()).isEqualTo(plain.size());
    }
  }

  @Example
  void spreadHashesHardlyClash() {
    Dice dice = Chance.seeded(1).dice();
    for (var shape : SHAPES) {
      List<Object> all =
          IntStream.range(0, 4096).mapToObj(bits -> shape.apply(bits, dice)).toList();

      assertThat(all.stream().map(Object::hashCode).distinct().count()).isLessThan(2000);
      assertThat(all.stream().map(SpreadHash::of).distinct().count()).isGreaterThan(4090);
    }
  }

  @Example
  void aSpreadHashHeedsARecordsOwnEquals() {
    record Named(int id, String nickname) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Named that && id == that.id;
      }

      @Override
      public int hashCode() {
        return id;
      }
    }

    assertThat(SpreadHash.of(new Named(1, "Al")))
        .isEqualTo(SpreadHash.of(new Named(1, "Bo")))
        .isNotEqualTo(SpreadHash.of(new Named(2, "Al")));
    assertThat(List.of(Optional.empty(), Optional.of("a"), Optional.of("b"), Optional.of(1L)))
        .map(SpreadHash::of)
        .doesNotHaveDuplicates();
  }

  @Example
  void solverComparesEachStateAFewTimesAtMost() {
    int[] compared = {0};
    class Counted extends HashSet<Integer> {
      private static final long serialVersionUID = 1;

      @Override
      public boolean equals(Object other) {
        compared[0]++;
        return super.equals(other);
      }

      @Override
      public int hashCode() {
        return super.hashCode();
      }
    }
    Solver<Set<Integer>, Integer> lamps =
        Solver.of(
            Set.of(),
            lit -> IntStream.range(0, 12).boxed().toList(),
            (lit, lamp) -> {
              Set<Integer> next = new Counted();
              next.addAll(lit);
              next.add(lamp);
              return next;
            },
            lit -> lit.size() == 12);

    var table = lamps.table().orElseThrow();

    assertThat(compared[0]).isLessThan(2 * 12 * 4096);
    assertThat(table.size()).isEqualTo(4096);
    assertThat(table.movesToGo(Set.of(1, 5)).orElseThrow()).isEqualTo(10);
  }

  private static Set<Integer> numbers(int bits, Dice dice) {
    List<Integer> set =
        IntStream.range(0, 12).filter(bit -> (bits >> bit & 1) == 1).boxed().toList();
    return dice.below(2) == 0 ? Set.copyOf(set) : new LinkedHashSet<>(dice.shuffled(set));
  }

  private static Set<Pos> positions(int bits, Dice dice) {
    return numbers(bits, dice).stream()
        .map(bit -> new Pos(bit % 4, bit / 4))
        .collect(Collectors.toSet());
  }

  private static Map<Integer, Integer> counts(int bits, Dice dice) {
    Map<Integer, Integer> counts = new TreeMap<>();
    IntStream.range(0, 6).forEach(pile -> counts.put(pile, bits >> 2 * pile & 3));
    return dice.below(2) == 0 ? counts : Map.copyOf(counts);
  }
}
