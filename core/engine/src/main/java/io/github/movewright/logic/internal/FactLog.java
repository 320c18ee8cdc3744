package io.github.movewright.logic.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The facts of one line of reasoning, kept in step with a propagator's domains. */
final class FactLog {
  final Propagator state;
  final long full;
  final @Nullable Fact[] latest;
  int clock;

  private final BitSet rules;

  /** Starts a propagator afresh, with these rules on and nothing known. */
  FactLog(Propagator state, BitSet rules) {
    this.state = state;
    this.rules = rules;
    full = Bits.all(state.network.values);
    latest = new Fact[state.domains.length];
    state.undo(0);
    for (int rule = rules.nextSetBit(0); rule >= 0; rule = rules.nextSetBit(rule + 1)) {
      state.switchOn(rule);
    }
  }

  /** Returns a log on another propagator that knows what this one knew before a fact's number. */
  FactLog branch(int horizon, Propagator other) {
    FactLog branch = new FactLog(other, rules);
    branch.clock = horizon;
    for (int spot = 0; spot < latest.length; spot++) {
      Fact known = before(spot, horizon);
      if (known != null) {
        branch.apply(known);
      }
    }
    return branch;
  }

  @Nullable Fact before(int spot, int horizon) {
    Fact fact = latest[spot];
    while (fact != null && fact.number >= horizon) {
      fact = fact.previous;
    }
    return fact;
  }

  /** Enters each value that is not -1. */
  FactLog enterAll(int[] values) {
    for (int spot = 0; spot < values.length; spot++) {
      if (values[spot] >= 0) {
        set(spot, values[spot], Fact.ENTERED);
      }
    }
    return this;
  }

  void set(int spot, int value, int cause) {
    apply(new Fact(this, spot, 1L << value, cause, clock));
  }

  void apply(Fact fact) {
    latest[fact.spot] = fact;
    state.restrict(fact.spot, fact.left);
  }

  /** Hands on, as facts, whatever is news among the narrowings of the round just collected. */
  void report(Consumer<Fact> listener) {
    Narrowings found = state.narrowings;
    int horizon = clock;
    for (int i = 0; i < found.size; i++) {
      int spot = found.spots[i];
      long gone = state.domains[spot] & ~found.keeps[i];
      if (gone != 0 && Bits.isSingle(found.keeps[i])) {
        listener.accept(new Fact(this, spot, found.keeps[i], found.causes[i], horizon));
        continue;
      }
      // A fact for each value lets an explanation leave out the values that do not matter to it.
      for (; gone != 0; gone &= gone - 1) {
        listener.accept(new Fact(this, spot, ~(gone & -gone), found.causes[i], horizon));
      }
    }
  }

  /**
   * Supposes a value and follows it round by round. Returns the ways in which the first round that
   * fails does so: a broken constraint, or facts that leave a spot no value. Empty if none fails.
   */
  List<Fact> suppose(int spot, int value) {
    set(spot, value, Fact.SUPPOSED);
    List<Fact> ends = new ArrayList<>();
    for (int round = 1; ends.isEmpty() && state.isAwake(); round++) {
      if (state.collect()) {
        report(
            fact -> {
              if (fact.left == 0) {
                ends.add(fact);
              } else {
                apply(fact);
              }
            });
      } else {
        do {
          ends.add(new Fact(this, Fact.NO_SPOT, 0, state.broken, clock));
        } while (!state.collect());
      }
      for (Fact end : ends) {
        end.rounds = round;
      }
    }
    return ends;
  }
}
