package io.github.movewright.place;

import static io.github.movewright.place.Problems.attacks;
import static io.github.movewright.place.Problems.cells;
import static io.github.movewright.place.Problems.closest;
import static io.github.movewright.place.Problems.hunt;
import static io.github.movewright.place.Problems.huntRules;
import static io.github.movewright.place.Problems.numbers;
import static io.github.movewright.place.Problems.queens;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers known from elsewhere. The limits on states fail a test if a shortcut stops working. */
class KnownCountsTest {
  @ParameterizedTest
  @CsvSource({"1,1", "2,0", "3,0", "8,92", "9,352", "10,724", "11,2680", "12,14200"})
  void countsQueens(int size, long placements) {
    assertThat(queens(size).count().orElseThrow()).isEqualTo(placements);
  }

  @ParameterizedTest
  @CsvSource({
    "7,7,2,2,10",
    "9,7,2,3,194",
    "9,9,4,4,10",
    "9,9,4,5,0",
    "21,11,4,0,6168",
    "21,11,5,0,0",
    "21,11,4,7,13369720600890",
    "21,11,4,25,0"
  })
  void countsStartsOfTheHunt(int width, int height, int players, int treasures, long placements) {
    var placer = hunt(width, height, players, treasures).within(Limits.states(20_000_000));
    assertThat(placer.count().orElseThrow()).isEqualTo(placements);
  }

  @Test
  void settlesTheTightestStarts() {
    var limits = Limits.states(5_000_000);
    var tightest = hunt(21, 11, 4, 24).within(limits);
    var found = tightest.first().orElseThrow();
    assertThat(found.spotsOf("treasure")).hasSize(24);
    assertThat(closest(List.copyOf(found.asMap().keySet()))).isGreaterThan(4);
    assertThat(tightest.all().collect(Collectors.toSet())).hasSize(898).contains(found);
    assertThat(hunt(21, 11, 4, 25).within(limits).first().isImpossible()).isTrue();
  }

  @Test
  void unequalPlayersArePermuted() {
    var rules = huntRules(21, 11).add("human", 1).add("bot", 2).add("evil bot", 1);
    assertThat(rules.build().count().orElseThrow()).isEqualTo(6168 * 12);
    var tightest = rules.add("treasure", 24).build().within(Limits.states(5_000_000));
    assertThat(tightest.count().orElseThrow()).isEqualTo(898 * 12);
    var found = tightest.random(1).orElseThrow();
    assertThat(found.spotsOf("bot")).hasSize(2).allMatch(c -> c.x() % 18 == 0 || c.y() % 8 == 0);
    assertThat(closest(List.copyOf(found.asMap().keySet()))).isGreaterThan(4);
  }

  @Test
  void countsQuicklyInWhateverOrderTheSpotsCome() {
    // There are 2^k C(n - k + 1, k) ways to put k kings on a strip of n by 2.
    var kings =
        Placer.<String, Cell>builder(Chance.seeded(1).dice().shuffled(cells(60, 2)))
            .add("king", 10)
            .pair("not touching", item -> true, item -> true, CellRules.apartAtLeast(2))
            .build()
            .within(Limits.states(200_000));
    assertThat(kings.count().orElseThrow()).isEqualTo(choose(51, 10).shiftLeft(10));
  }

  @Test
  void countsPastTheRangeOfLong() {
    var loose = Placer.<String, Integer>builder(numbers(200)).add("a", 60).add("b", 30).build();
    assertThat(loose.count().orElseThrow()).isEqualTo(choose(200, 60).multiply(choose(140, 30)));
    var wide = Placer.<String, Integer>builder(numbers(20_000)).add("a", 700).build();
    assertThat(wide.count().orElseThrow()).isEqualTo(choose(20_000, 700));
  }

  @Test
  void remembersInTightProblemsWhereThatPays() {
    var rooks =
        Placer.<String, Cell>builder(cells(15, 15))
            .add("rook", 15)
            .pair("no attack", item -> true, item -> true, CellRules.notInOneRowOrColumn())
            .build()
            .within(Limits.states(1_000_000));
    assertThat(rooks.count().orElseThrow()).isEqualTo(factorial(15));
  }

  @ParameterizedTest
  @ValueSource(ints = {88, 97, 100})
  void findsManyQueens(int size) {
    var placer = queens(size).within(Limits.states(3_000_000));
    List<Cell> queens = placer.first().orElseThrow().spotsOf("queen");
    assertThat(queens)
        .hasSize(size)
        .allMatch(p -> queens.stream().filter(q -> attacks(p, q)).count() == 1);
  }

  @Test
  void countsSudokus() {
    assertThat(sudoku(2, ".".repeat(16)).count().orElseThrow()).isEqualTo(288);
    String solution =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    var puzzle = sudoku(3, ".".repeat(9) + solution.substring(9).replace('5', '.'));
    assertThat(puzzle.count().orElseThrow()).isEqualTo(1);
    assertThat(puzzle.first().orElseThrow().asMap().values().stream().map(String::valueOf))
        .containsExactly(solution.split("", 81));
    assertThat(sudoku(3, ".".repeat(81)).all().limit(2)).hasSize(2);
    assertThat(sudoku(3, ".".repeat(79) + "11").first().isImpossible()).isTrue();
  }

  private static Placer<Integer, Cell> sudoku(int box, String givens) {
    int side = box * box;
    var builder = Placer.<Integer, Cell>builder(cells(side, side));
    for (int digit = 1; digit <= side; digit++) {
      builder.add(digit, side);
    }
    return builder
        .where(
            "given", (digit, c) -> ("." + digit).indexOf(givens.charAt(c.y() * side + c.x())) >= 0)
        .pair("once a line", (a, p, b, q) -> !a.equals(b) || (p.x() != q.x() && p.y() != q.y()))
        .pair(
            "once a box",
            (a, p, b, q) ->
                !a.equals(b) || p.x() / box != q.x() / box || p.y() / box != q.y() / box)
        .build()
        .within(Limits.states(1_000_000));
  }

  private static BigInteger choose(int n, int k) {
    return product(n - k + 1, n).divide(factorial(k));
  }

  private static BigInteger factorial(int n) {
    return product(1, n);
  }

  private static BigInteger product(int from, int to) {
    BigInteger product = BigInteger.ONE;
    for (int factor = from; factor <= to; factor++) {
      product = product.multiply(BigInteger.valueOf(factor));
    }
    return product;
  }
}
