package io.github.movewright.river;

import java.util.function.ObjLongConsumer;

/** Generates the packed crossings from one bank to another. */
final class PackedMoveGenerator<T> {
  /** The bank that the boat neither leaves nor reaches. */
  final Bank thirdBank;

  final Bank destination;

  private final PackedCrewIndex<T> crews;
  private final PackedRuleCache<T> anywhere;
  private final PackedRuleCache<T> behind;
  private final PackedRuleCache<T> ahead;
  private final boolean hasLocalRules;
  private final int boatMoved;
  private final long perMember;

  PackedMoveGenerator(
      Bank from, Bank to, PackedCrewIndex<T> crews, PackedBankRules<T> bankRules, long perMember) {
    // The three ordinals add up to 3.
    thirdBank = Bank.values()[3 - from.ordinal() - to.ordinal()];
    destination = to;
    this.crews = crews;
    anywhere = bankRules.anywhere;
    behind = bankRules.only(from);
    ahead = bankRules.only(to);
    hasLocalRules = behind.hasRules() || ahead.hasRules();
    boatMoved = to.ordinal() - from.ordinal();
    this.perMember = perMember;
  }

  /** Hands over the legal crossings to unvisited states, given who is on the two banks. */
  void generate(
      long state,
      long here,
      long there,
      PackedVisitedSet visited,
      ObjLongConsumer<Crossing<T>> next) {
    long[] manned = crews.mannedBy(here);
    int untried = 0;
    for (int word = 0; word < manned.length; word = Math.max(word + 1, untried / Long.SIZE)) {
      long bits = manned[word] & (word == untried / Long.SIZE ? -1L << untried : -1L);
      while (bits != 0) {
        int number = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
        long crew = crews.crew(number);
        long after = state + boatMoved + crew * perMember;
        if (visited.has(after)) {
          continue;
        }
        int verdict = verdictOn(here - crew, there + crew);
        if (verdict == PackedRuleCache.ALLOWED) {
          visited.add(after);
          next.accept(crews.crossing(number), after);
        } else if (verdict != PackedRuleCache.FORBIDDEN) {
          untried = crews.lastAlike(number, PackedRuleCache.lastKindBehind(verdict)) + 1;
          bits &= word == untried / Long.SIZE ? -1L << untried : 0;
        }
      }
    }
  }

  private int verdictOn(long left, long joined) {
    int verdict = anywhere.onBoth(left, joined);
    if (verdict != PackedRuleCache.ALLOWED || !hasLocalRules) {
      return verdict;
    }
    verdict = behind.on(left);
    return verdict == PackedRuleCache.ALLOWED ? ahead.on(joined) : verdict;
  }
}
