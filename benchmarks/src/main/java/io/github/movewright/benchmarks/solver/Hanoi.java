package io.github.movewright.benchmarks.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The towers of Hanoi with 12 discs. */
final class Hanoi extends Classic<Hanoi.Pegs> {
  private static final int DISCS = 12;
  private static final int ALL = (1 << DISCS) - 1;
  static final int FEWEST_MOVES = ALL;

  /** Each peg is a set of discs, with the smallest in the lowest bit. */
  record Pegs(int left, int middle, int right) {}

  @Override
  public Pegs start() {
    return new Pegs(ALL, 0, 0);
  }

  @Override
  public List<Pegs> successors(Pegs pegs) {
    List<Pegs> next = new ArrayList<>(3);
    int one = Integer.lowestOneBit(pegs.left | pegs.middle);
    if (one != 0) {
      next.add(new Pegs(pegs.left ^ one, pegs.middle ^ one, pegs.right));
    }
    int two = Integer.lowestOneBit(pegs.middle | pegs.right);
    if (two != 0) {
      next.add(new Pegs(pegs.left, pegs.middle ^ two, pegs.right ^ two));
    }
    int three = Integer.lowestOneBit(pegs.right | pegs.left);
    if (three != 0) {
      next.add(new Pegs(pegs.left ^ three, pegs.middle, pegs.right ^ three));
    }
    return next;
  }

  // Between two pegs there is one move: the smaller top disc changes sides.
  @Override
  public void successors(long state, ObjLongConsumer<Integer> next) {
    for (int peg = 0; peg < 3; peg++) {
      int one = DISCS * peg;
      int other = DISCS * (peg == 2 ? 0 : peg + 1);
      long disc = Long.lowestOneBit(((state >>> one) | (state >>> other)) & ALL);
      if (disc != 0) {
        next.accept(peg, state ^ (disc << one) ^ (disc << other));
      }
    }
  }

  @Override
  public boolean isGoal(Pegs pegs) {
    return pegs.right == ALL;
  }

  @Override
  public boolean isSolved(long state) {
    return state >>> (2 * DISCS) == ALL;
  }

  @Override
  public long pack(Pegs pegs) {
    return pegs.left | ((long) pegs.middle << DISCS) | ((long) pegs.right << (2 * DISCS));
  }

  @Override
  public Pegs unpack(long state) {
    return new Pegs(
        (int) state & ALL, (int) (state >>> DISCS) & ALL, (int) (state >>> (2 * DISCS)));
  }
}
