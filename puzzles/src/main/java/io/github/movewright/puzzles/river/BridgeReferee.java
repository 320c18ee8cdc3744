package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;

/** The rule of the bridge at night, where the torch is the boat. */
public final class BridgeReferee {
  /** Makes the referee. */
  public BridgeReferee() {}

  /** Returns how long a crew takes: as long as its slowest walker. */
  public int minutes(Group<Walker> crew) {
    return crew.max(Walker::minutes);
  }

  /**
   * Someone who must cross.
   *
   * @param minutes how long they take alone
   */
  public record Walker(int minutes) {
    @Override
    public String toString() {
      return "walker of " + minutes + " min";
    }
  }
}
