package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rules of the people and the monkeys. */
public final class MonkeysReferee {
  /** Makes the referee. */
  public MonkeysReferee() {}

  /** Returns whether the people, if there are any, are not outnumbered. */
  public boolean peopleAreSafe(Group<Member> group) {
    int people = group.count(Member.PERSON);
    return people == 0 || people >= group.size() - people;
  }

  /** Returns whether a person or the big monkey is there to row. */
  public boolean canRow(Group<Member> crew) {
    return crew.hasAny(Member.PERSON, Member.BIG_MONKEY);
  }

  /** Who must cross. */
  public enum Member {
    /** Rows, and must not be outnumbered. */
    PERSON,
    /** Rows. */
    BIG_MONKEY,
    /** Cannot row. */
    SMALL_MONKEY;

    @Override
    public String toString() {
      return MemberNames.of(this);
    }
  }
}
