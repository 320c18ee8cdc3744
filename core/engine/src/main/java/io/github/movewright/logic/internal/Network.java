package io.github.movewright.logic.internal;

import io.github.movewright.search.internal.WorkMeter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A puzzle's constraints, indexed by what wakes each. It is immutable.
 *
 * <p>A constraint numbered {@code c} has two watches. For a count, watch {@code 2c} is how many
 * more spots may take its value, and watch {@code 2c + 1} how many more may lose it. Any other
 * constraint is a filter, which is run whenever one of its spots changes.
 */
public final class Network {
  /** The slack of a watch that can never run out, or whose rule is switched off. */
  static final int AMPLE = 1 << 29;

  final int spots;
  final int values;
  final List<Statement> statements;
  final Constraint[] constraints;
  final int[] ruleOf;

  /** Where each rule's constraints begin, and after the last where they end. */
  final int[] firstOf;

  /** The slack of each watch with every domain full and every rule switched off. */
  final int[] slack;

  /**
   * Where the list for each event begins in {@link #woken}; the next event's start is its end. The
   * events are {@link #lost}, {@link #taken} and {@link #changed}.
   */
  final int[] starts;

  /** Watches, or for a change the numbers of filters. */
  final int[] woken;

  final int widest;
  final int scratchSize;

  /** Compiles and indexes these rules. */
  public Network(int spots, int values, List<Statement> statements, WorkMeter meter) {
    this.spots = spots;
    this.values = values;
    this.statements = statements;
    firstOf = new int[statements.size() + 1];
    for (int rule = 0; rule < statements.size(); rule++) {
      firstOf[rule + 1] = firstOf[rule] + statements.get(rule).constraints(meter).length;
    }
    constraints = new Constraint[firstOf[statements.size()]];
    ruleOf = new int[constraints.length];
    for (int rule = 0; rule < statements.size(); rule++) {
      int at = firstOf[rule];
      for (Constraint part : statements.get(rule).constraints(meter)) {
        ruleOf[at] = rule;
        constraints[at++] = part;
      }
    }
    slack = new int[2 * constraints.length];
    starts = new int[changed(spots) + 1];
    int mostSpots = 0;
    int mostScratch = 0;
    for (int c = 0; c < constraints.length; c++) {
      mostSpots = Math.max(mostSpots, constraints[c].spots.length);
      mostScratch = Math.max(mostScratch, constraints[c].scratchSize());
      register(c, false);
    }
    widest = mostSpots;
    scratchSize = mostScratch;
    for (int event = 1; event < starts.length; event++) {
      starts[event] += starts[event - 1];
    }
    woken = new int[starts[starts.length - 1]];
    for (int c = constraints.length - 1; c >= 0; c--) {
      register(c, true);
    }
    meter.reserve(4L * (woken.length + starts.length) + 16L * spots * values + 8L * scratchSize);
  }

  /** The event that a spot can no longer take a value. */
  int lost(int spot, int value) {
    return spot * values + value;
  }

  /** The event that a spot has only this value left. */
  int taken(int spot, int value) {
    return (spots + spot) * values + value;
  }

  int changed(int spot) {
    return 2 * spots * values + spot;
  }

  /** Counts a constraint's places in the lists or, once the lists have their ends, fills them. */
  private void register(int c, boolean fill) {
    int[] scope = constraints[c].spots;
    if (!(constraints[c] instanceof CountConstraint count)) {
      list(scope, changed(0), 1, c, fill);
      return;
    }
    // With one value only, every spot has taken it from the start.
    slack[2 * c] =
        AMPLE + Math.min(count.most, scope.length + 1) - (values == 1 ? scope.length : 0);
    slack[2 * c + 1] = AMPLE + Math.max(-1, scope.length - count.least);
    if (count.least > count.most) {
      slack[2 * c + 1] = AMPLE - 1;
    }
    if (count.most < scope.length) {
      list(scope, taken(0, count.value), values, 2 * c, fill);
    }
    if (count.least > 0) {
      list(scope, lost(0, count.value), values, 2 * c + 1, fill);
    }
  }

  private void list(int[] scope, int firstEvent, int stride, int watch, boolean fill) {
    for (int spot : scope) {
      if (fill) {
        woken[--starts[firstEvent + spot * stride]] = watch;
      } else {
        starts[firstEvent + spot * stride]++;
      }
    }
  }

  int rules() {
    return statements.size();
  }

  BitSet allRules() {
    BitSet all = new BitSet();
    all.set(0, rules());
    return all;
  }

  long[] fullDomains() {
    long[] domains = new long[spots];
    Arrays.fill(domains, Bits.all(values));
    return domains;
  }
}
