package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rules of the family, the policeman and the thief on a raft. */
public final class FamilyReferee {
  /** Makes the referee. */
  public FamilyReferee() {}

  /** Returns whether the thief is alone or with the policeman. */
  public boolean thiefIsGuarded(Group<Member> group) {
    return !group.has(Member.THIEF) || group.has(Member.POLICEMAN) || group.size() == 1;
  }

  /** Returns whether the father is with no daughter unless the mother is. */
  public boolean daughtersAreSafe(Group<Member> group) {
    return group.has(Member.MOTHER) || !group.hasAll(Member.FATHER, Member.DAUGHTER);
  }

  /** Returns whether the mother is with no son unless the father is. */
  public boolean sonsAreSafe(Group<Member> group) {
    return group.has(Member.FATHER) || !group.hasAll(Member.MOTHER, Member.SON);
  }

  /** Returns whether a parent or the policeman is there to row. */
  public boolean canRow(Group<Member> crew) {
    return crew.hasAny(Member.FATHER, Member.MOTHER, Member.POLICEMAN);
  }

  /** Who must cross. */
  public enum Member {
    /** Rows. */
    FATHER,
    /** Rows. */
    MOTHER,
    /** One of two. */
    SON,
    /** One of two. */
    DAUGHTER,
    /** Rows, and guards the thief. */
    POLICEMAN,
    /** May be left alone, but with nobody else. */
    THIEF;

    @Override
    public String toString() {
      return MemberNames.of(this);
    }
  }
}
