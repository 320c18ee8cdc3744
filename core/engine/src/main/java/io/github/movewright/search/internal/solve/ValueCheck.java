package io.github.movewright.search.internal.solve;

import static io.github.movewright.internal.values.DeepValues.fingerprint;
import static io.github.movewright.internal.values.DeepValues.text;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tests that a puzzle's states are immutable values, by asking about one of them twice. A search
 * that trusted them wrongly would run for ever, or prove what is false.
 */
final class ValueCheck<S, M> {
  /** How many moves a thorough test tries. */
  static final int MANY_MOVES = 64;

  private final SearchProblem<S, M> problem;
  private final PuzzleRules<S, M> rules;
  private final Budget budget;

  ValueCheck(SearchProblem<S, M> problem, PuzzleRules<S, M> rules, Budget budget) {
    this.problem = problem;
    this.rules = rules;
    this.budget = budget;
  }

  /** Throws if the first moves change a state, or lead to unequal states when played again. */
  void require(S state, int mostMoves) {
    int before = fingerprint(state);
    List<Object> first = keysAfter(state, before, mostMoves);
    List<Object> second = keysAfter(state, before, mostMoves);
    for (int index = 0; index < second.size(); index++) {
      Object key = second.get(index);
      int at = index < first.size() && key.equals(first.get(index)) ? index : first.indexOf(key);
      if (at < 0) {
        first.forEach(other -> requireEqualIfAlike(other, key));
        // Where not all moves were tried, their order alone may have changed.
        if (first.size() < mostMoves && !budget.isExhausted()) {
          throw StateSpace.impure(state);
        }
      } else if (key.hashCode() != first.get(at).hashCode()) {
        throw new IllegalStateException(
            named(key)
                + " was made twice, and the two are equal but differ in hashCode. Override hashCode"
                + " wherever you override equals.");
      }
    }
  }

  /** Throws if the game's start, made twice, is not equal to itself. */
  void requireEqualStarts() {
    rules
        .freshStart()
        .map(problem::keyOf)
        .ifPresent(
            key -> requireEqualIfAlike(key, problem.keyOf(rules.freshStart().orElseThrow())));
  }

  /** Returns the error for a state that has changed since the search first saw it. */
  IllegalStateException changed(S state) {
    // Nobody kept what the state was, so the rules are made to show the change once more.
    String change =
        rules
            .freshStart()
            .flatMap(this::changeOf)
            .or(() -> changeOf(state))
            .orElseGet(() -> "it has become " + text(state));
    return new IllegalStateException(
        "a state was changed in place: "
            + change
            + ". Copy an array or a collection before you change it, and put the copy into a new"
            + " state.");
  }

  private Optional<String> changeOf(S state) {
    String was = text(state);
    int before = fingerprint(state);
    try {
      rules.successors(
          state, budget::proceed, (move, next) -> fingerprint(state) == before && budget.proceed());
    } catch (RuleException spoiltByTheChange) {
      // The change is the cause, and is what the report is about.
    }
    return fingerprint(state) == before
        ? Optional.empty()
        : Optional.of("playing from " + was + " turned it into " + text(state));
  }

  private List<Object> keysAfter(S state, int before, int mostMoves) {
    List<Object> keys = new ArrayList<>();
    rules.successors(
        state,
        budget::proceed,
        (move, next) -> {
          // A later move could undo the change, so each is looked at.
          if (fingerprint(state) != before) {
            throw changed(state);
          }
          keys.add(problem.keyOf(next));
          return keys.size() < mostMoves;
        });
    return keys;
  }

  private void requireEqualIfAlike(Object one, Object other) {
    if (!one.equals(other)
        && fingerprint(one) == fingerprint(other)
        && text(one).equals(text(other))) {
      Class<?> culprit = DeepValues.unequalPart(one, other).getClass();
      throw new IllegalStateException(
          named(one)
              + " was made twice, but equals tells the two apart, as "
              + (culprit.isArray() ? "an array" : culprit.getSimpleName())
              + " has no equals that compares contents. Use records, with a List or a Grid in place"
              + " of an array, or write equals and hashCode.");
    }
  }

  private String named(Object key) {
    return (problem.key == null ? "the state " : "the key ") + text(key);
  }
}
