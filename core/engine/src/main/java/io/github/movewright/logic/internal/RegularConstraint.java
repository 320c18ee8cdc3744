package io.github.movewright.logic.internal;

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
 * A rule along a line as a finite automaton, filtered as in Pesant's regular constraint: a value
 * stays if it lies on a path from the start to an accepted end.
 */
final class RegularConstraint extends Constraint {
  static final int MOST_STATES = 50_000;

  private final int values;

  /** The state after each state and value, or -1 where the rule refuses. */
  private final int[] next;

  /** The length of a set of states, in words. */
  private final int words;

  private final long[] accepted;

  <M> RegularConstraint(
      String name,
      int[] spots,
      int values,
      M start,
      BiFunction<M, Integer, Optional<? extends M>> step,
      Predicate<M> end,
      WorkMeter meter) {
    super(spots);
    this.values = values;
    List<M> states = new ArrayList<>(List.of(start));
    Map<M, Integer> numbers = new HashMap<>(Map.of(start, 0));
    int[] table = new int[8 * values];
    int state = 0;
    for (int depth = 0; depth < spots.length; depth++) {
      for (int known = states.size(); state < known; state++) {
        if (state * values == table.length) {
          table = Arrays.copyOf(table, 2 * table.length);
        }
        for (int value = 0; value < values; value++) {
          meter.ask(1);
          M after = step.apply(states.get(state), value).orElse(null);
          if (after != null && numbers.putIfAbsent(after, states.size()) == null) {
            states.add(after);
          }
          table[state * values + value] = after == null ? -1 : numbers.getOrDefault(after, -1);
        }
        requireFew(name, states.size());
      }
    }
    this.next = table;
    this.words = (states.size() + 63) / 64;
    meter.reserve(4L * table.length + 8L * words);
    this.accepted = ends(last -> end.test(states.get(last)));
  }

  private static void requireFew(String name, int states) {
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

  /** Returns the accepted states, asking only about those in which the line can end. */
  private long[] ends(Predicate<Integer> accepts) {
    long[] domains = new long[spots.length];
    Arrays.fill(domains, Bits.all(values));
    long[] layers = new long[scratchSize()];
    forward(domains, layers);
    long[] ends = Arrays.copyOfRange(layers, spots.length * words, layers.length);
    for (int state = 0; state < 64 * words; state++) {
      if (Bits.has(ends[state >>> 6], state) && !accepts.test(state)) {
        ends[state >>> 6] ^= 1L << state;
      }
    }
    return ends;
  }

  @Override
  int scratchSize() {
    return (spots.length + 1) * words;
  }

  @Override
  boolean narrow(long[] domains, long[] layers) {
    forward(domains, layers);
    long any = 0;
    for (int word = 0; word < words; word++) {
      layers[spots.length * words + word] &= accepted[word];
      any |= layers[spots.length * words + word];
    }
    for (int i = spots.length - 1; i >= 0 && any != 0; i--) {
      domains[i] = backward(domains[i], layers, i * words);
    }
    return any != 0;
  }

  /** Fills in the states that can be reached before each spot, and after the last. */
  private void forward(long[] domains, long[] layers) {
    Arrays.fill(layers, 0, scratchSize(), 0);
    layers[0] = 1;
    for (int i = 0, layer = 0; i < spots.length; i++, layer += words) {
      for (int word = 0; word < words; word++) {
        for (long states = layers[layer + word]; states != 0; states &= states - 1) {
          int row = (64 * word + Bits.first(states)) * values;
          for (long left = domains[i]; left != 0; left &= left - 1) {
            int after = next[row + Bits.first(left)];
            if (after >= 0) {
              layers[layer + words + (after >>> 6)] |= 1L << after;
            }
          }
        }
      }
    }
  }

  /** Keeps the states of a layer that lead into the next, and returns the values that do it. */
  private long backward(long domain, long[] layers, int layer) {
    long supported = 0;
    for (int word = 0; word < words; word++) {
      long alive = 0;
      for (long states = layers[layer + word]; states != 0; states &= states - 1) {
        int row = (64 * word + Bits.first(states)) * values;
        for (long left = domain; left != 0; left &= left - 1) {
          int after = next[row + Bits.first(left)];
          if (after >= 0 && Bits.has(layers[layer + words + (after >>> 6)], after)) {
            supported |= left & -left;
            alive |= states & -states;
          }
        }
      }
      layers[layer + word] = alive;
    }
    return supported;
  }
}
