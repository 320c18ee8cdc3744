package io.github.movewright.river;

import java.util.function.ObjLongConsumer;

/** The packed crossings from one bank to another. */
final class Passage<T> {
  /** The bank that the boat neither leaves nor reaches. */
  final Bank bystanders;

  final Bank destination;

  private final CrewTable<T> crews;
  private final Verdicts<T> anywhere;
  private final Verdicts<T> behind;
  private final Verdicts<T> ahead;
  private final boolean hasLocalRules;
  private final int boatMoved;
  private final long perMember;

  Passage(Bank from, Bank to, CrewTable<T> crews, BankVerdicts<T> verdicts, long perMember) {
    // The three ordinals add up to 3.
    bystanders = Bank.values()[3 - from.ordinal() - to.ordinal()];
    destination = to;
    this.crews = crews;
    anywhere = verdicts.anywhere;
    behind = verdicts.only(from);
    ahead = verdicts.only(to);
    hasLocalRules = behind.hasRules() || ahead.hasRules();
    boatMoved = to.ordinal() - from.ordinal();
    this.perMember = perMember;
  }

  /** Hands over the legal crossings from a state whose two banks hold these groups. */
  void cross(
      long state, long here, long there, Repeats repeats, ObjLongConsumer<Crossing<T>> next) {
    long[] manned = crews.mannedBy(here);
    int untried = 0;
    for (int word = 0; word < manned.length; word = Math.max(word + 1, untried / Long.SIZE)) {
      long bits = manned[word] & (word == untried / Long.SIZE ? -1L << untried : -1L);
      while (bits != 0) {
        int number = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
        long crew = crews.crew(number);
        long after = state + boatMoved + crew * perMember;
        if (repeats.has(after)) {
          continue;
        }
        int verdict = verdictOn(here - crew, there + crew);
        if (verdict == Verdicts.ALLOWED) {
          repeats.add(after);
          next.accept(crews.crossing(number), after);
        } else if (verdict != Verdicts.FORBIDDEN) {
          untried = crews.lastAlike(number, Verdicts.lastKindBehind(verdict)) + 1;
          bits &= word == untried / Long.SIZE ? -1L << untried : 0;
        }
      }
    }
  }

  private int verdictOn(long left, long joined) {
    int verdict = anywhere.onBoth(left, joined);
    if (verdict != Verdicts.ALLOWED || !hasLocalRules) {
      return verdict;
    }
    verdict = behind.on(left);
    return verdict == Verdicts.ALLOWED ? ahead.on(joined) : verdict;
  }
}
