package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rules of the wolf, the goat and the cabbage. */
public final class FarmReferee {
  /** Makes the referee. */
  public FarmReferee() {}

  /** Returns whether the goat is not left with the wolf. */
  public boolean goatIsSafe(Group<Member> group) {
    return group.has(Member.FARMER) || !group.hasAll(Member.WOLF, Member.GOAT);
  }

  /** Returns whether the cabbage is not left with the goat. */
  public boolean cabbageIsSafe(Group<Member> group) {
    return group.has(Member.FARMER) || !group.hasAll(Member.GOAT, Member.CABBAGE);
  }

  /** Returns whether the farmer is there to row. */
  public boolean canRow(Group<Member> crew) {
    return crew.has(Member.FARMER);
  }

  /** Who and what must cross. */
  public enum Member {
    /** Rows, and keeps the peace. */
    FARMER,
    /** Eats goats. */
    WOLF,
    /** Eats cabbages. */
    GOAT,
    /** Eats nobody. */
    CABBAGE;

    @Override
    public String toString() {
      return MemberNames.of(this);
    }
  }
}
