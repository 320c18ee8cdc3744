package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds every answer against brute force, on small puzzles with rules of every kind. */
class LogicProperties {
  @Property(seed = "1", tries = 300)
  void solutionsAndCountsAgreeWithBruteForce(@ForAll long seed, @ForAll boolean tight) {
    RandomPuzzle random = new RandomPuzzle(seed, tight);
    LogicPuzzle<Integer, Integer> puzzle = random.puzzle;
    Set<Map<Integer, Integer>> all = random.solutions(Map.of());

    List<Map<Integer, Integer>> listed = puzzle.solutions(100_000).orElseThrow();
    assertThat(listed).hasSameSizeAs(all);
    assertThat(Set.copyOf(listed)).isEqualTo(all);
    assertThat(puzzle.count().orElseThrow()).isEqualTo(all.size());
    assertThat(puzzle.isUnique().orElseThrow()).isEqualTo(all.size() == 1);
    assertThat(puzzle.grade().isFound()).isEqualTo(all.size() == 1);
    assertThat(puzzle.clash().isFound()).isEqualTo(all.isEmpty());
    assertThat(puzzle.solve().found().map(all::contains).orElse(all.isEmpty())).isTrue();
    assertThat(puzzle.random(seed).found().map(all::contains).orElse(all.isEmpty())).isTrue();
  }

  @Property(seed = "2", tries = 300)
  void aClashHasNoSolutionAndNoRuleToSpare(@ForAll long seed) {
    RandomPuzzle random = new RandomPuzzle(seed, false);
    List<String> clash = names(random.puzzle.clash().found().orElse(List.of()));

    assertThat(random.solutions(clash, Map.of()).isEmpty()).isEqualTo(!clash.isEmpty());
    for (String rule : clash) {
      List<String> rest = new ArrayList<>(clash);
      rest.remove(rule);
      assertThat(random.solutions(rest, Map.of())).as("without " + rule).isNotEmpty();
      assertThat(random.puzzle.solve().toString()).contains('"' + rule + '"');
    }
  }

  @Example
  void aClashLetsGoOfADifferentRuleThatOnlyAnInnocentLambdaReliedOn() {
    aClashHasNoSolutionAndNoRuleToSpare(848 * 0x9E3779B97F4A7C15L);
  }

  @Property(seed = "3", tries = 200)
  void hintsFollowFromWhatTheyNameAndFindAllThatFollows(@ForAll long seed) {
    RandomPuzzle random = new RandomPuzzle(seed, true);
    Set<Map<Integer, Integer>> all = random.solutions(Map.of());
    Map<Integer, Integer> entries = new HashMap<>(random.givens);
    Hardness hardest = Hardness.EASY;

    for (Answer<Deduction<Integer, Integer>> answer = random.puzzle.hint(entries);
        answer.isFound();
        answer = random.puzzle.hint(entries)) {
      Deduction<Integer, Integer> hint = answer.orElseThrow();
      assertThat(hint.mistake()).isFalse();
      assertSound(random, hint, entries);
      assertThat(entries.put(hint.spot(), hint.value())).isNull();
      hardest = hint.hardness().compareTo(hardest) > 0 ? hint.hardness() : hardest;
    }

    for (int spot : random.spots) {
      long ways = all.stream().map(solution -> solution.get(spot)).distinct().count();
      assertThat(entries.containsKey(spot)).isEqualTo(ways == 1);
    }
    if (all.size() == 1) {
      assertThat(random.puzzle.grade().orElseThrow().level()).isEqualTo(hardest);
    }
  }

  @Property(seed = "4", tries = 300)
  void aMistakeComesFirstAndIsProved(@ForAll long seed) {
    RandomPuzzle random = new RandomPuzzle(seed, true);
    Map<Integer, Integer> entries = random.blindEntries();
    Answer<Deduction<Integer, Integer>> answer = random.puzzle.hint(entries);

    assertThat(answer.found().filter(Deduction::mistake).isPresent())
        .isEqualTo(random.solutions(entries).isEmpty());
    answer.found().ifPresent(hint -> assertSound(random, hint, entries));
  }

  @Property(seed = "5", tries = 300)
  void aRuleIsInConflictWhenTheEntriesThatItBlamesBreakIt(@ForAll long seed) {
    RandomPuzzle random = new RandomPuzzle(seed, false);
    Map<Integer, Integer> entries = random.blindEntries();
    List<BrokenRule<Integer>> conflicts = random.puzzle.conflicts(entries);

    // A lambda may take a "different" rule for granted, so those are tried with it.
    for (BrokenRule<Integer> conflict : conflicts) {
      List<String> names = new ArrayList<>(List.of(conflict.rule().name()));
      names.addAll(random.differents);
      assertThat(random.solutions(names, only(conflict.spots(), entries))).isEmpty();
    }
    for (Rule<Integer> rule : random.puzzle.rules()) {
      if (conflicts.isEmpty()) {
        assertThat(random.solutions(List.of(rule.name()), entries)).as(rule.name()).isNotEmpty();
      }
    }
    Map<Integer, Integer> filled = new HashMap<>(entries);
    random.puzzle.blank().ifPresent(v -> random.spots.forEach(s -> filled.putIfAbsent(s, v)));
    assertThat(random.puzzle.isSolvedBy(entries))
        .isEqualTo(random.solutions(entries).contains(filled));
  }

  private static void assertSound(
      RandomPuzzle random, Deduction<Integer, Integer> hint, Map<Integer, Integer> entries) {
    assertThat(entries.keySet()).containsAll(hint.spots());
    assertThat(hint.spots()).doesNotContain(hint.spot());
    assertThat(hint.words()).contains("s" + hint.spot()).endsWith(".");
    if (hint.mistake()) {
      assertThat(entries).containsEntry(hint.spot(), hint.value());
      assertThat(random.givens).doesNotContainKey(hint.spot());
    }
    assertThat(random.solutions(names(hint.rules()), only(hint.spots(), entries)))
        .as(hint.words())
        .allMatch(filling -> filling.get(hint.spot()).equals(hint.value()) != hint.mistake());
  }

  private static Map<Integer, Integer> only(List<Integer> spots, Map<Integer, Integer> entries) {
    Map<Integer, Integer> some = new HashMap<>(entries);
    some.keySet().retainAll(spots);
    return some;
  }

  private static List<String> names(List<Rule<Integer>> rules) {
    return rules.stream().map(Rule::name).toList();
  }
}
