package io.github.movewright.logic.internal;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A user's rule along a line, whose states are what it remembers.
 *
 * @param <M> what is remembered
 * @param <V> a value
 */
public record Automaton<M, V>(
    String name,
    List<V> values,
    M start,
    BiFunction<? super M, ? super V, ? extends Optional<? extends M>> step,
    Predicate<? super M> end) {
  private static final int MOST_STATES = 50_000;

  /** A step that changes its state in place does so early, and looking into a state is slow. */
  private static final int STATES_TO_WATCH = 16;

  /** Numbers the states that a line of these spots can reach, and lists the steps between them. */
  Constraint compile(int[] spots, WorkMeter meter, List<FirstAnswers<?>> samples) {
    int width = values.size();
    List<M> states = new ArrayList<>(List.of(start));
    Map<M, Integer> numbers = new HashMap<>(Map.of(start, 0));
    Lambda.Sampler steps =
        new Lambda(
                name,
                at -> after(states.get(at[0]), at[1]).isPresent(),
                at -> question(states.get(at[0]), at[1]))
            .sampledInto(samples);
    int[] next = new int[8 * width];
    int state = 0;
    for (int depth = 0; depth < spots.length; depth++) {
      for (int known = states.size(); state < known; state++) {
        if (state * width == next.length) {
          next = Arrays.copyOf(next, 2 * next.length);
        }
        M memory = states.get(state);
        for (int value = 0; value < width; value++) {
          meter.ask(1);
          M after =
              (state < STATES_TO_WATCH ? watched(memory, value) : after(memory, value))
                  .orElse(null);
          steps.note(new int[] {state, value}, after != null);
          if (after != null && numbers.putIfAbsent(after, states.size()) == null) {
            states.add(after);
          }
          next[state * width + value] = after == null ? -1 : numbers.getOrDefault(after, -1);
        }
        requireFew(states.size());
      }
    }
    meter.reserve(4L * next.length + states.size() / Byte.SIZE);
    Predicate<int[]> ends =
        new Lambda(
                name, at -> end.test(states.get(at[0])), at -> "an end with " + states.get(at[0]))
            .sampledInto(samples);
    return new RegularConstraint(
        spots, width, states.size(), next, last -> ends.test(new int[] {last}));
  }

  private Optional<? extends M> after(M memory, int value) {
    return RuleException.call(
        name, () -> question(memory, value), () -> step.apply(memory, values.get(value)));
  }

  private Optional<? extends M> watched(M memory, int value) {
    int fingerprint = DeepValues.fingerprint(memory);
    Optional<? extends M> after = after(memory, value);
    if (DeepValues.fingerprint(memory) != fingerprint) {
      throw new RuleException(
          name,
          values.get(value),
          new IllegalStateException(
              "it changed what it remembers in place, into "
                  + DeepValues.text(memory)
                  + ", where it has to return a copy"));
    }
    return after;
  }

  private String question(M memory, int value) {
    return values.get(value) + " after " + memory;
  }

  private void requireFew(int states) {
    if (states > MOST_STATES) {
      throw new IllegalArgumentException(
          "the rule \""
              + name
              + "\" remembers more than "
              + MOST_STATES
              + " different values along its line; remember only what the rest of the line"
              + " depends on, in a value with equals and hashCode, such as a record");
    }
  }
}
