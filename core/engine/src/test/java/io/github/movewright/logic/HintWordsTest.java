package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each form of sentence that a hint can take, on a puzzle that a reader can check by eye. */
class HintWordsTest {
  private static LogicPuzzle.Builder<String, Integer> digits(String spots, int highest) {
    return LogicPuzzle.builder(each(spots), Kinds.upTo(highest));
  }

  private static List<String> each(String letters) {
    return List.of(letters.split(""));
  }

  private static LogicPuzzle.Builder<String, Integer> alike(
      LogicPuzzle.Builder<String, Integer> puzzle, String... pairs) {
    for (String pair : pairs) {
      puzzle.rule(pair + " match", each(pair), two -> two.get(0).equals(two.get(1)));
    }
    return puzzle;
  }

  private static Deduction<String, Integer> hint(LogicPuzzle.Builder<String, Integer> puzzle) {
    return puzzle.build().hint(Map.of()).orElseThrow();
  }

  @Test
  void oneRuleGivesTheValue() {
    var hint = hint(alike(digits("abc", 3), "ab").given("a", 1).given("c", 3));

    assertThat(hint).hasToString("b is 1, because ab match.");
    assertThat(hint.spots()).containsExactly("a");
    assertThat(hint.chain()).isEmpty();
    assertThat(hint(digits("a", 1))).hasToString("So a is 1.");
  }

  @Test
  void severalRulesLeaveOneValue() {
    var puzzle = digits("abc", 3).different("ac differ", each("ac")).given("a", 1).given("b", 2);

    assertThat(hint(puzzle.different("bc differ", each("bc"))))
        .hasToString("c is 3, as nothing else is left for it: bc differ and ac differ.");
    assertThat(
            hint(digits("abc", 3).different("all differ", each("abc")).given("a", 1).given("b", 2)))
        .hasToString("c is 3, because all differ.");
  }

  @Test
  void aRuleBuildsOnWhatAnotherCrossesOut() {
    var puzzle = digits("ab", 3).atMost("a is no 1", 0, 1, each("a"));
    puzzle.rule("b is 3 or a is 1", each("ab"), two -> two.get(0) == 1 || two.get(1) == 3);
    var hint = hint(puzzle);

    assertThat(hint).hasToString("b is 3, because b is 3 or a is 1, and also a is no 1.");
    assertThat(hint.chain()).containsExactly("a");
  }

  @Test
  void ofTwoStepsTheOneWithFewerRulesComesFirst() {
    var puzzle = digits("abc", 3).atMost("no 1", 0, 1, each("a")).atMost("no 2", 0, 2, each("a"));

    assertThat(hint(alike(puzzle, "bc").given("b", 2))).hasToString("c is 2, because bc match.");
  }

  @Test
  void aRuleIsLeftOutIfAnotherThatIsNeededDoesItsWork() {
    var puzzle = digits("ab", 4).atMost("b is no 1", 0, 1, each("b"));
    puzzle.rule("b is high", each("b"), one -> one.get(0) > 2);
    puzzle.rule("a is 4 or b is low", each("ab"), two -> two.get(0) == 4 || two.get(1) <= 2);

    assertThat(hint(puzzle)).hasToString("a is 4, because a is 4 or b is low, and also b is high.");
  }

  @Test
  void ofTwoStepsTheOneThatRestsOnFewerSpotsComesFirst() {
    var puzzle = digits("abcde", 2).given("a", 1).given("b", 1).given("c", 1);
    puzzle.atMost("at most two 1s", 2, 1, each("abd")).atMost("at most one 1", 1, 1, each("ce"));

    assertThat(hint(puzzle)).hasToString("e is 2, because at most one 1.");
  }

  @Test
  void aWordGetsACapitalAndASymbolDoesNot() {
    var puzzle = digits("a", 2).exactly("it says so", 1, 2, each("a"));

    assertThat(hint(puzzle.spotNames(a -> "top")).words()).startsWith("Top is 2");
    assertThat(hint(puzzle.spotNames(a -> "a1")).words()).startsWith("a1 is 2");
  }

  @Test
  void aSuppositionEndsInABrokenRule() {
    var puzzle = alike(digits("abc", 2), "ab", "ac").atMost("few 1s", 1, 1, each("bc"));

    assertThat(hint(puzzle))
        .hasToString(
            "If a were 1, then b would be 1 (ab match) and c would be 1 (ac match), which breaks \"few 1s\". So a is 2.");
    assertThat(puzzle.build().hint(Map.of("a", 1)).orElseThrow())
        .hasToString(
            "a is wrong. If a were 1, then b would be 1 (ab match) and c would be 1 (ac match), which breaks \"few 1s\".");
  }

  @Test
  void aSuppositionEndsInTwoDemandsOnOneSpot() {
    var puzzle = alike(digits("ab", 2), "ab").atMost("few 1s", 1, 1, each("ab"));

    assertThat(hint(puzzle))
        .hasToString(
            "If a were 1, then b would have to be both 1 (ab match) and 2 (few 1s). So a is 2.");
  }

  @Test
  void aSuppositionLeavesASpotNothing() {
    var puzzle = digits("ab", 3);
    for (int not : Kinds.upTo(3)) {
      puzzle.rule("1 bars " + not, each("ab"), two -> !two.equals(List.of(1, not)));
    }

    assertThat(puzzle.build().hint(Map.of("a", 1)).orElseThrow())
        .hasToString(
            "a is wrong. If a were 1, then nothing would be left for b (1 bars 3, 1 bars 2 and 1 bars 1).");
  }

  @Test
  void aSuppositionLeavesAValueNoPlace() {
    var puzzle = digits("abcd", 3).different("bcd differ", each("bcd"));
    puzzle.rule("1 bars 3", each("abcd"), all -> all.get(0) != 1 || all.lastIndexOf(3) < 0);

    assertThat(puzzle.build().hint(Map.of("a", 1)).orElseThrow())
        .hasToString(
            "a is wrong. If a were 1, then b, c and d could not be 3 (1 bars 3), which breaks \"bcd differ\", as it has no place left for 3.");
  }

  @Test
  void aChainTellsOfAValueThatIsCrossedOutOnlyIfTheEndRestsOnIt() {
    var puzzle = digits("abcde", 3);
    puzzle.rule("a bars b", each("ab"), two -> !two.equals(List.of(1, 3)));
    puzzle.rule("b sets c", each("bc"), two -> two.get(0) == 3 || two.get(1) == 1);
    puzzle.rule("c bars 3s", each("cde"), all -> all.get(0) != 1 || !all.contains(3));
    puzzle.atLeast("d or e is 3", 1, 3, each("de"));

    assertThat(puzzle.build().hint(Map.of("a", 1)).orElseThrow())
        .hasToString(
            "a is wrong. If a were 1, then c would be 1 (b sets c) and d and e could not be 3"
                + " (c bars 3s), which breaks \"d or e is 3\".");
  }

  @Test
  void aSuppositionBreaksARuleAtOnce() {
    var puzzle = digits("abc", 3).atMost("b and c are no 1", 0, 1, each("bc"));
    puzzle.rule("1 needs another", each("abc"), all -> all.lastIndexOf(1) != 0);

    assertThat(puzzle.build().hint(Map.of("a", 1)).orElseThrow())
        .hasToString(
            "a is wrong. If a were 1, that would break \"1 needs another\", since b and c are no 1.");
  }

  @Test
  void ofManySuppositionsOnlyTheFirstAreToldInFull() {
    var puzzle = alike(digits("ab", 10), "ab");
    Kinds.upTo(9).forEach(digit -> puzzle.atMost("no pair of " + digit, 1, digit, each("ab")));

    assertThat(hint(puzzle))
        .hasToString(
            "If a were 1, then nothing would be left for b (ab match and no pair of 1). So a is not 1."
                + " If a were 2, then nothing would be left for b (ab match and no pair of 2). So a is not 2."
                + " By the same kind of argument, a is not 3, a is not 4, a is not 5, a is not 6, a is not 7 and 2 more. So a is 10.");
  }

  @Test
  void aSuppositionOpensAPlainStep() {
    var puzzle = alike(digits("abc", 3), "ab").atMost("few 1s", 1, 1, each("ab"));
    puzzle.exactly("a or c is 1", 1, 1, each("ac"));

    assertThat(hint(puzzle))
        .hasToString(
            "If a were 1, then nothing would be left for b (ab match and few 1s). So a is not 1. Then c is 1, because a or c is 1.");
  }

  @Test
  void anEntryThatBreaksARuleComesBeforeOneThatWill() {
    var puzzle = alike(digits("abcd", 2), "ab", "cd").atMost("few 1s", 1, 1, each("ab"));
    var hint = puzzle.given("c", 1).build().hint(Map.of("a", 1, "d", 2)).orElseThrow();

    assertThat(hint).hasToString("d is wrong: as 2 it breaks \"cd match\".");
    assertThat(hint.spots()).containsExactly("c");
  }

  @Test
  void ofTwoWrongEntriesTheOneThatFailsSoonerIsShown() {
    for (String spots : List.of("abcdefg", "fgabcde")) {
      var puzzle = alike(digits(spots, 2), "ab", "bc", "cd", "de", "fg");
      puzzle.atMost("few 1s", 1, 1, each("ae")).atMost("few 1s", 1, 1, each("fg"));

      assertThat(puzzle.build().hint(Map.of("a", 1, "f", 1)).orElseThrow().spot()).isEqualTo("f");
    }
  }

  @Test
  void whatOnlyASearchShowsNamesItsRules() {
    // Four spots cannot differ with three values, so a is 5.
    var puzzle = digits("abcdef", 5).different("all differ", each("bcde")).given("f", 1);
    puzzle.atMost("f is no 2", 0, 2, each("f"));
    for (String spot : each("bcde")) {
      puzzle.rule(spot + " is low", each("a" + spot), v -> v.get(1) <= (v.get(0) == 5 ? 4 : 3));
    }
    String rules = "all differ, b is low, c is low, d is low and e is low.";

    assertThat(hint(puzzle))
        .hasToString(
            "a is 5. No single chain shows it, but every way of going on with anything else there breaks one of these: "
                + rules);
    assertThat(puzzle.build().hint(Map.of("a", 1)).orElseThrow())
        .hasToString(
            "a is wrong. No single chain shows it, but every way of going on with 1 there breaks one of these: "
                + rules);
  }

  @Test
  void noHintSaysWhy() {
    assertThat(digits("a", 2).build().hint(Map.of("a", 1)))
        .hasToString("impossible: the puzzle is solved");
    assertThat(digits("ab", 2).build().hint(Map.of("a", 1)))
        .hasToString("impossible: nothing more follows, since the puzzle has several solutions");
    assertThat(digits("a", 2).atLeast("two 1s", 2, 1, each("a")).build().hint(Map.of()))
        .hasToString("impossible: \"two 1s\" cannot hold");
  }
}
