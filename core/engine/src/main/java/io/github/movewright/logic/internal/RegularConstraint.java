package io.github.movewright.logic.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A rule along a line as a finite automaton, filtered as in Pesant's regular constraint: a value
 * stays if it lies on a path from the start to an accepted end.
 */
final class RegularConstraint extends Constraint {
  private final int values;

  /** The state after each state and value, or -1 where the rule refuses. */
  private final int[] next;

  /** The length of a set of states, in words. */
  private final int words;

  private final long[] accepted;

  /** Takes an automaton of so many states, which starts in state 0. */
  RegularConstraint(int[] spots, int values, int states, int[] next, IntPredicate accepts) {
    super(spots);
    this.values = values;
    this.next = next;
    this.words = (states + 63) / 64;
    this.accepted = ends(accepts);
  }

  /** Returns the accepted states, asking only about those in which the line can end. */
  private long[] ends(IntPredicate accepts) {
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
