package io.github.movewright.logic;

import io.github.movewright.logic.internal.Argument;
import io.github.movewright.logic.internal.Clash;
import io.github.movewright.logic.internal.Grader;
import io.github.movewright.logic.internal.Problem;
import io.github.movewright.logic.internal.Tutor;
import io.github.movewright.logic.internal.Wording;
import io.github.movewright.search.Answer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** One question to a puzzle, which turns the engine's numbers back into the user's terms. */
record Inquiry<S, V>(Rulebook<S, V> book, Problem problem) {
  private static final int MOST_NAMED = 12;

  /** Returns a solution that was found, or else the reason why there is none. */
  Answer<int[]> orClash(Optional<int[]> solution) {
    return solution.isPresent() ? new Answer.Found<>(solution.get()) : impossible();
  }

  /** Says why the puzzle, which has no solution, has none. */
  <T> Answer<T> impossible() {
    List<String> names =
        clashingRules().stream().map(r -> Wording.quoted(r.name())).distinct().toList();
    return new Answer.Impossible<>(
        Wording.listed(names, MOST_NAMED)
            + (names.size() == 1 ? " cannot hold" : " cannot hold together"));
  }

  Answer<List<Rule<S>>> clash() {
    return problem.solve().isPresent()
        ? new Answer.Impossible<>("no rules clash, since the puzzle has a solution")
        : new Answer.Found<>(clashingRules());
  }

  private List<Rule<S>> clashingRules() {
    Clash clash = Clash.of(problem);
    List<Rule<S>> rules = new ArrayList<>(rules(clash.rules()));
    for (int spot : clash.spots()) {
      String name = book.spot(spot) + " is " + book.value(book.givens[spot]);
      rules.add(new Rule<>(name, List.of(book.spots.get(spot)), Optional.empty()));
    }
    return List.copyOf(rules);
  }

  Answer<Deduction<S, V>> hint(int[] entries) {
    String whyNone =
        Arrays.stream(entries).allMatch(value -> value >= 0)
            ? "the puzzle is solved"
            : "nothing more follows, since the puzzle has several solutions";
    return orClash(problem.solve())
        .flatMap(
            solution ->
                new Tutor(problem, book)
                    .hint(entries, solution)
                    .<Answer<Deduction<S, V>>>map(hint -> new Answer.Found<>(deduction(hint)))
                    .orElseGet(() -> new Answer.Impossible<>(whyNone)));
  }

  private Deduction<S, V> deduction(Argument hint) {
    return new Deduction<>(
        book.spots.get(hint.spot()),
        book.values.get(hint.value()),
        hint.mistake(),
        Hardness.of(hint.rounds()),
        rules(hint.rules()),
        spots(hint.grounds()),
        spots(hint.chain()),
        hint.words());
  }

  Answer<Grade> grade() {
    List<int[]> solutions = problem.solutions(2);
    if (solutions.size() > 1) {
      return new Answer.Impossible<>("the puzzle has more than one solution");
    }
    return orClash(solutions.stream().findFirst())
        .map(
            solution -> {
              Grader grader = new Grader(problem, solution);
              double effort = grader.effort();
              return new Grade(Hardness.of(grader.rounds()), effort);
            });
  }

  private List<Rule<S>> rules(Collection<Integer> numbers) {
    return numbers.stream().map(book.rules::get).toList();
  }

  List<S> spots(Collection<Integer> numbers) {
    return numbers.stream().map(book.spots::get).toList();
  }
}
