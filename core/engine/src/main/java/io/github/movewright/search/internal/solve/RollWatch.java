package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.DiceMonitor;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.ForesightException;

/** Notices that the rules draw from a {@code Chance} while one search asks them for moves. */
final class RollWatch {
  private final DiceMonitor monitor = DiceMonitor.ofThisThread();
  private final boolean foresight;
  private long seen = monitor.taken();

  RollWatch(boolean foresight) {
    this.foresight = foresight;
  }

  /** Returns whether any code on this thread has taken dice since the last look. */
  boolean suspects() {
    return monitor.taken() != seen && !foresight;
  }

  /**
   * Asks for a state's moves again, and refuses the game if they keep on drawing. The dice may have
   * been an estimate's, or have filled a cache from a seed, which takes at most one more round.
   */
  void refuseIfRolls(Object state, Runnable askForMoves) {
    askForMoves.run();
    seen = monitor.taken();
    askForMoves.run();
    if (monitor.taken() != seen) {
      throw new ForesightException(
          "the rules draw from a Chance during play, as in "
              + DeepValues.text(state)
              + ", so the solver would see the coming rolls");
    }
  }
}
