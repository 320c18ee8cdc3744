package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rule of the missionaries and the cannibals. */
public final class MissionariesReferee {
  /** Makes the referee. */
  public MissionariesReferee() {}

  /** Returns whether the missionaries, if there are any, are not outnumbered. */
  public boolean missionariesAreSafe(Group<Member> group) {
    int missionaries = group.count(Member.MISSIONARY);
    return missionaries == 0 || missionaries >= group.count(Member.CANNIBAL);
  }

  /** Who must cross. */
  public enum Member {
    /** Must not be outnumbered. */
    MISSIONARY,
    /** Must not outnumber the missionaries. */
    CANNIBAL;

    @Override
    public String toString() {
      return MemberNames.of(this);
    }
  }
}
