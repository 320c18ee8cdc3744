package io.github.movewright.benchmarks.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The jealous couples with no engine: sets as bits, and the legal crews listed beforehand. */
final class CouplesByHand implements Model<CouplesByHand.NearBank> {
  private final int couples;
  private final int everyone;
  private final int[] crews;

  /** The husbands are the low bits of the people, and the wives the high ones. */
  record NearBank(int people, boolean boat) {}

  CouplesByHand(int couples, int seats) {
    this.couples = couples;
    everyone = (1 << (2 * couples)) - 1;
    crews =
        IntStream.rangeClosed(1, everyone)
            .filter(crew -> Integer.bitCount(crew) <= seats && isSafe(crew))
            .toArray();
  }

  @Override
  public NearBank start() {
    return new NearBank(everyone, true);
  }

  @Override
  public List<NearBank> successors(NearBank near) {
    List<NearBank> next = new ArrayList<>();
    int here = near.boat ? near.people : everyone ^ near.people;
    for (int crew : crews) {
      int people = near.people ^ crew;
      if ((crew & ~here) == 0 && isSafe(people) && isSafe(everyone ^ people)) {
        next.add(new NearBank(people, !near.boat));
      }
    }
    return next;
  }

  @Override
  public boolean isGoal(NearBank near) {
    return near.people == 0;
  }

  private boolean isSafe(int people) {
    int husbands = people & ((1 << couples) - 1);
    return husbands == 0 || ((people >>> couples) & ~husbands) == 0;
  }
}
