package io.github.movewright.river;

import java.util.ArrayList;
import java.util.List;

/**
 * What some bank rules said of each packed group, so that none is asked twice. A small cast has two
 * bits for every possible group; what does not fit there is in a hash table.
 *
 * <p>A verdict is {@link #ALLOWED}, {@link #FORBIDDEN}, or forbidden early: by a rule that had not
 * yet {@linkplain WatchedGroup looked at} every kind.
 */
final class Verdicts<T> {
  static final int ALLOWED = 1;
  static final int FORBIDDEN = 2;

  private static final int UNASKED = 0;
  private static final int EARLY = 3;
  private static final int WIDEST_DIRECT = 22;

  private final BitFields<T> fields;
  private final List<Rule.OnBank<T>> rules;
  private final boolean allowsAll;
  private final boolean direct;
  private final long[] twoBits;
  private final GroupTable table = new GroupTable();

  Verdicts(BitFields<T> fields, List<Rule.OnBank<T>> rules) {
    this.fields = fields;
    this.rules = new ArrayList<>(rules);
    allowsAll = rules.isEmpty();
    direct = fields.width() <= WIDEST_DIRECT && !allowsAll;
    twoBits = new long[direct ? (2 << fields.width()) / Long.SIZE + 1 : 0];
  }

  /** Returns the last kind that an early verdict depends on. */
  static int lastKindBehind(int verdict) {
    return verdict - EARLY;
  }

  int on(long group) {
    int verdict = known(group);
    return verdict == UNASKED ? ask(group) : verdict;
  }

  /** Asks nothing if either is known to fail, and else the sparser first, which is the quicker. */
  int onBoth(long one, long other) {
    if (allowsAll) {
      return ALLOWED;
    }
    int verdict = known(one);
    if (verdict > ALLOWED) {
      return verdict;
    }
    int second = known(other);
    return second > ALLOWED || (second & verdict) == ALLOWED ? second : askBoth(one, other);
  }

  private int askBoth(long one, long other) {
    long first = Long.bitCount(one) <= Long.bitCount(other) ? one : other;
    int verdict = on(first);
    return verdict == ALLOWED ? on(one ^ other ^ first) : verdict;
  }

  // A long's shift counts only modulo 64, which picks the pair of bits within the word.
  private int known(long group) {
    int verdict = direct ? (int) (twoBits[(int) (group >>> 5)] >>> (2 * group)) & 3 : EARLY;
    return verdict == EARLY ? table.get(group) : verdict;
  }

  private int ask(long group) {
    int verdict = ALLOWED;
    for (int i = 0; i < rules.size() && verdict == ALLOWED && group != 0; i++) {
      WatchedGroup<T> shown = new WatchedGroup<>(fields, group);
      if (!rules.get(i).allows(shown)) {
        int last = shown.lastKindRead();
        verdict = last == fields.kinds.size() - 1 ? FORBIDDEN : EARLY + last;
      }
    }
    if (direct) {
      twoBits[(int) (group >>> 5)] |= (long) Math.min(verdict, EARLY) << (2 * group);
    }
    if (!direct || verdict >= EARLY) {
      table.put(group, verdict);
    }
    return verdict;
  }
}
