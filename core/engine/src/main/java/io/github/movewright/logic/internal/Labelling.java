package io.github.movewright.logic.internal;

import io.github.movewright.game.Dice;
import io.github.movewright.search.internal.WorkMeter;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Depth-first search over a propagator, which takes its choices back at the end. */
final class Labelling {
  static final long NO_CAP = Long.MAX_VALUE;
  private static final int FAILURES_BEFORE_RESTART = 100;

  /** How a search ended. */
  enum End {
    /** The visitor had enough. */
    SATISFIED,
    /** Every solution was visited. */
    EXHAUSTED,
    /** It failed as often as it was allowed to. */
    GAVE_UP
  }

  private final Propagator state;
  private final WorkMeter meter;

  private final int[] marks;
  private final int[] spots;
  private final long[] tried;
  private int @Nullable [] preferred;
  private @Nullable Dice dice;
  private @Nullable SpotActivity activity;
  private int[] solution = new int[0];

  Labelling(Propagator state, WorkMeter meter) {
    this.state = state;
    this.meter = meter;
    int size = state.domains.length;

    marks = new int[size];
    spots = new int[size];
    tried = new long[size];
  }

  /** Has these values tried first, except where they are -1. */
  Labelling preferring(int[] values) {
    preferred = values;
    return this;
  }

  /** Has values tried in a random order, and ties between spots broken by chance. */
  Labelling shuffledBy(Dice source) {
    dice = source;
    return this;
  }

  /** Returns what {@link #findOne} found last. */
  int[] solution() {
    return solution;
  }

  /** Looks for one solution. It starts again now and then, since an early choice may be unlucky. */
  End findOne(long mostFailures) {
    BooleanSupplier keep =
        () -> {
          solution = state.values();
          return false;
        };
    long left = mostFailures;
    for (long cap = FAILURES_BEFORE_RESTART; ; cap += cap) {
      End end = visit(keep, Math.min(cap, left));
      left -= cap;
      if (end != End.GAVE_UP || left <= 0) {
        return end;
      }
    }
  }

  /** Calls a visitor at each solution for as long as it returns true. */
  End visit(BooleanSupplier wantsMore, long mostFailures) {
    if (!state.propagate()) {
      return End.EXHAUSTED;
    }
    int root = state.mark();
    End end = search(wantsMore, mostFailures);
    state.undo(root);
    return end;
  }

  private End search(BooleanSupplier wantsMore, long mostFailures) {
    long failures = 0;
    int depth = 0;
    while (true) {
      boolean holds = state.propagate();
      if (holds && state.open > 0) {
        meter.step();
        meter.descendTo(depth + 1);
        int spot = activity().best(dice == null ? 0 : dice.below(spots.length));
        marks[depth] = state.mark();
        spots[depth] = spot;
        tried[depth] = chooseValue(spot);
        state.restrict(spot, tried[depth++]);
        continue;
      }
      if (holds && !wantsMore.getAsBoolean()) {
        return End.SATISFIED;
      }
      if (depth == 0) {
        return End.EXHAUSTED;
      }
      if (!holds) {
        if (++failures > mostFailures) {
          return End.GAVE_UP;
        }
        activity().noteFailure(marks[depth - 1]);
      }
      state.undo(marks[--depth]);
      state.restrict(spots[depth], ~tried[depth]);
    }
  }

  private SpotActivity activity() {
    if (activity == null) {
      activity = new SpotActivity(state);
    }
    return activity;
  }

  private long chooseValue(int spot) {
    long domain = state.domains[spot];
    if (preferred != null && preferred[spot] >= 0 && Bits.has(domain, preferred[spot])) {
      return 1L << preferred[spot];
    }
    if (dice == null) {
      return Long.highestOneBit(domain);
    }
    for (int skip = dice.below(Long.bitCount(domain)); skip > 0; skip--) {
      domain &= domain - 1;
    }
    return domain & -domain;
  }
}
