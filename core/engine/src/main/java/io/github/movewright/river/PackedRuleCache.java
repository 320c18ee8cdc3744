package io.github.movewright.river;

import io.github.movewright.game.internal.FirstAnswers;
import java.util.ArrayList;
import java.util.List;

/**
 * What some bank rules said of each packed group, so that none is asked twice. A small cast has two
 * bits for every possible group; a larger one has a hash table of those that came up.
 *
 * <p>A verdict is {@link #ALLOWED}, {@link #FORBIDDEN}, or forbidden early: by one of the {@link
 * PackedNogoods}.
 */
final class PackedRuleCache<T> {
  static final int ALLOWED = 1;
  static final int FORBIDDEN = 2;

  private static final int UNASKED = 0;
  private static final int EARLY = 3;
  private static final int WIDEST_DIRECT = 22;

  private final PackedLayout<T> layout;
  private final List<NamedRule.OnBank<T>> rules;
  private final List<FirstAnswers<Group<T>>> first = new ArrayList<>();
  private final boolean allowsAll;
  private final boolean direct;
  private final long[] twoBits;
  private final PackedGroupMap table = new PackedGroupMap();
  private final PackedNogoods nogoods;

  PackedRuleCache(
      PackedLayout<T> layout,
      List<NamedRule.OnBank<T>> rules,
      List<FirstAnswers<Group<T>>> answers) {
    this.layout = layout;
    this.rules = new ArrayList<>(rules);
    for (NamedRule.OnBank<T> rule : this.rules) {
      FirstAnswers<Group<T>> ofRule = FirstAnswers.sparse(rule.name(), rule::allows);
      first.add(ofRule);
      answers.add(ofRule);
    }
    nogoods = new PackedNogoods(layout);
    allowsAll = rules.isEmpty();
    direct = layout.width() <= WIDEST_DIRECT && !allowsAll;
    twoBits = new long[direct ? (2 << layout.width()) / Long.SIZE + 1 : 0];
    // An empty bank is never put to a rule.
    record(0, ALLOWED);
  }

  /** Returns the last kind that an early verdict depends on. */
  static int lastKindBehind(int verdict) {
    return verdict - EARLY;
  }

  boolean hasRules() {
    return !allowsAll;
  }

  int on(long group) {
    int verdict = allowsAll ? ALLOWED : recorded(group);
    return verdict == UNASKED ? ask(group) : verdict;
  }

  /** Asks nothing if either is known to fail, and else the sparser first, which is the quicker. */
  int onBoth(long one, long other) {
    if (allowsAll) {
      return ALLOWED;
    }
    if (!nogoods.isEmpty()) {
      int against = Math.max(nogoods.lastKindAgainst(one), nogoods.lastKindAgainst(other));
      if (against != PackedNogoods.NONE) {
        return EARLY + against;
      }
    }
    int ofOne = recorded(one);
    if (ofOne == FORBIDDEN) {
      return FORBIDDEN;
    }
    int ofOther = recorded(other);
    if (ofOther == FORBIDDEN || (ofOne & ofOther) == ALLOWED) {
      return ofOther;
    }
    boolean oneFirst =
        ofOne == UNASKED && (ofOther == ALLOWED || Long.bitCount(one) <= Long.bitCount(other));
    int verdict = ask(oneFirst ? one : other);
    return verdict == ALLOWED ? on(oneFirst ? other : one) : verdict;
  }

  // A long's shift counts only modulo 64, which picks the pair of bits within the word.
  private int recorded(long group) {
    return direct ? (int) (twoBits[(int) (group >>> 5)] >>> (2 * group)) & 3 : table.get(group);
  }

  private int ask(long group) {
    int against = nogoods.lastKindAgainst(group);
    if (against != PackedNogoods.NONE) {
      return EARLY + against;
    }
    for (int i = 0; i < rules.size(); i++) {
      PackedTracedGroup<T> shown = new PackedTracedGroup<>(layout, group);
      boolean isAllowed = rules.get(i).allows(shown);
      if (first.get(i).isDue()) {
        // Keeping a copy lets the compiler do without the object that every question would make.
        first.get(i).note(layout.unpack(group), isAllowed);
      }
      if (!isAllowed) {
        int lastKind = shown.lastKindRead();
        return nogoods.forbid(group, lastKind) ? EARLY + lastKind : record(group, FORBIDDEN);
      }
    }
    return record(group, ALLOWED);
  }

  private int record(long group, int verdict) {
    if (direct) {
      twoBits[(int) (group >>> 5)] |= (long) verdict << (2 * group);
    } else {
      table.put(group, verdict);
    }
    return verdict;
  }
}
