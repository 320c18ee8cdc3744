package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rule of a boat that carries one adult or two children. */
public final class WeightsReferee {
  /** Makes the referee. */
  public WeightsReferee() {}

  /** Returns whether the group weighs no more than the boat carries. */
  public boolean staysAfloat(Group<Member> group) {
    return group.sum(member -> member == Member.ADULT ? 2 : 1) <= 2;
  }

  /** Who must cross. */
  public enum Member {
    /** Weighs 2. */
    ADULT,
    /** Weighs 1. */
    CHILD;

    @Override
    public String toString() {
      return MemberNames.of(this);
    }
  }
}
