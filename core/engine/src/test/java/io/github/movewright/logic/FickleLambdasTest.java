package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.Limits;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A rule that depends on more than its arguments ends in an error, not in a false answer. */
class FickleLambdasTest {
  private static final List<Integer> SPOTS = List.of(0, 1, 2, 3);

  static Stream<Function<AtomicInteger, LogicPuzzle.Builder<Integer, Integer>>> bounded() {
    return Stream.of(
        most -> digits().rule("few", SPOTS, all -> all.get(2) + all.get(3) <= most.get()),
        most ->
            digits()
                .along(
                    "few",
                    SPOTS,
                    0,
                    (sum, digit) -> Optional.of(sum + digit),
                    sum -> sum <= most.get()),
        most ->
            digits()
                .along(
                    "few",
                    SPOTS,
                    0,
                    (sum, digit) -> Optional.of(sum + digit).filter(next -> next <= most.get()),
                    sum -> true),
        most ->
            digits()
                .connected("few", 1, SPOTS, (one, other) -> Math.abs(one - other) <= most.get()));
  }

  @ParameterizedTest
  @MethodSource("bounded")
  void boundThatMovesBetweenQuestions(
      Function<AtomicInteger, LogicPuzzle.Builder<Integer, Integer>> rules) {
    for (int moved : List.of(1, 3)) {
      AtomicInteger most = new AtomicInteger(2);
      var puzzle = rules.apply(most).build();
      var before = puzzle.count();
      most.set(moved);

      assertThat(rules.apply(most).build().count()).isNotEqualTo(before);
      assertThatThrownBy(puzzle::count)
          .isInstanceOf(RuleException.class)
          .hasMessageContainingAll("few", "and later");
      assertThatThrownBy(puzzle::solve).isInstanceOf(RuleException.class);
    }
  }

  @Test
  void ruleThatRemembers() {
    Set<Integer> seen = new HashSet<>();
    var puzzle = digits().rule("new", List.of(0), one -> seen.add(one.get(0))).build();

    assertThatThrownBy(puzzle::count)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("new", "[0]", "it said true, and later false");
  }

  @Test
  void oneFickleLambdaAmongManySoundOnes() {
    Set<Integer> seen = new HashSet<>();
    var puzzle =
        manyRules(new AtomicInteger()).rule("new", List.of(0), one -> seen.add(one.get(0)));

    assertThatThrownBy(puzzle.build()::count)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("new", "and later");
  }

  @Test
  void fewQuestionsAreRepeated() {
    AtomicInteger asked = new AtomicInteger();
    var puzzle = manyRules(asked).build();
    puzzle.count();
    puzzle.count();

    assertThat(asked.get()).isBetween(60 * 25 + 1, 60 * 25 * 102 / 100);
  }

  private static LogicPuzzle.Builder<Integer, Integer> manyRules(AtomicInteger asked) {
    var puzzle = digits();
    for (int rule = 0; rule < 60; rule++) {
      puzzle.rule(
          "apart",
          List.of(rule % 4, (rule + 1) % 4),
          two -> asked.incrementAndGet() > 0 && !two.get(0).equals(two.get(1)));
    }
    return puzzle;
  }

  @Test
  void lineThatChangesItsMemoryInPlace() {
    var puzzle =
        digits()
            .<Set<Integer>>along(
                "no repeat",
                SPOTS,
                new HashSet<>(),
                (seen, digit) -> seen.add(digit) ? Optional.of(seen) : Optional.empty(),
                seen -> true)
            .build();

    assertThatThrownBy(puzzle::count)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("no repeat", "in place, into [0]");
  }

  @Test
  void entriesAreCheckedWhateverTheLimits() {
    var puzzle = digits().rule("rising", SPOTS, SPOTS::equals).build().within(Limits.states(1));

    assertThat(puzzle.conflicts(Map.of(0, 1))).hasSize(1);
    assertThat(puzzle.isSolvedBy(Map.of(0, 0, 1, 1, 2, 2, 3, 3))).isTrue();
  }

  private static LogicPuzzle.Builder<Integer, Integer> digits() {
    return LogicPuzzle.builder(SPOTS, List.of(0, 1, 2, 3, 4));
  }
}
