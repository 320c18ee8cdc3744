package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rule of the jealous husbands. */
public final class CouplesReferee {
  /** Makes the referee. */
  public CouplesReferee() {}

  /** Returns whether no wife is with a man unless her husband is there. */
  public boolean wivesAreAccompanied(Group<Spouse> group) {
    return !group.anyMatch(one -> !one.isWife())
        || !group.anyMatch(one -> one.isWife() && !group.has(one.partner()));
  }

  /**
   * One half of a couple.
   *
   * @param couple the couple's number, from 1
   * @param isWife whether this is the wife
   */
  public record Spouse(int couple, boolean isWife) {
    /** Returns the other half. */
    public Spouse partner() {
      return new Spouse(couple, !isWife);
    }

    @Override
    public String toString() {
      return (isWife ? "wife " : "husband ") + couple;
    }
  }
}
