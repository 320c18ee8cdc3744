package io.github.movewright.puzzles.inarow;

/**
 * Looks for a win by one four after another. Each leaves a single reply, so the search is narrow
 * and sees far beyond alpha-beta's horizon. A win that it finds is certain; it may miss one.
 */
final class ContinuousFoursSearch {
  static final int NO_WIN = -1;

  private static final int MOST_FOURS = 24;
  private static final int TRIES_AT_A_GLANCE = 16;
  private static final int TRIES_IN_EARNEST = 20_000;
  private static final int ANYWHERE = -1;

  private final ThreatMap map;
  private int triesLeft;
  private boolean earnest;

  ContinuousFoursSearch(ThreatMap map) {
    this.map = map;
  }

  /** Returns whether the side to move has a win that takes little finding. */
  boolean winsAtAGlance(int side) {
    triesLeft = TRIES_AT_A_GLANCE;
    earnest = false;
    return chase(side, MOST_FOURS, ANYWHERE) != NO_WIN;
  }

  /** Returns the first cell of the shortest win for the side to move, or {@link #NO_WIN}. */
  int shortestWin(int side) {
    triesLeft = TRIES_IN_EARNEST;
    earnest = true;
    int first = NO_WIN;
    for (int fours = 0; fours <= MOST_FOURS && first == NO_WIN; fours++) {
      first = chase(side, fours, ANYWHERE);
    }
    return first;
  }

  private int chase(int side, int fours, int last) {
    if (map.count(side, Threat.FIVE) > 0) {
      return map.next(side, Threat.FIVE, 0);
    }
    if (map.count(1 - side, Threat.FIVE) > 0) {
      int block = map.next(1 - side, Threat.FIVE, 0);
      return map.count(1 - side, Threat.FIVE) == 1 && wins(block, side, fours) ? block : NO_WIN;
    }
    if (map.count(side, Threat.UNSTOPPABLE) > 0) {
      return map.next(side, Threat.UNSTOPPABLE, 0);
    }
    int first = tryEach(Threat.FOUR_AND_MORE, side, fours, last);
    return first == NO_WIN && earnest ? tryEach(Threat.FOUR, side, fours, last) : first;
  }

  // Fours that have nothing to do with each other would be tried in every order.
  private int tryEach(Threat threat, int side, int fours, int last) {
    for (int cell = map.next(side, threat, 0); cell >= 0; cell = map.next(side, threat, cell + 1)) {
      boolean related = last == ANYWHERE || map.areInLine(cell, last);
      if ((related || (earnest && threat == Threat.FOUR_AND_MORE)) && wins(cell, side, fours)) {
        return cell;
      }
    }
    return NO_WIN;
  }

  private boolean wins(int cell, int side, int fours) {
    if (fours == 0 || triesLeft == 0) {
      return false;
    }
    triesLeft--;
    map.place(cell, side);
    int fives = map.count(side, Threat.FIVE);
    boolean won = fives > 1;
    if (fives == 1) {
      int reply = map.next(side, Threat.FIVE, 0);
      map.place(reply, 1 - side);
      won = chase(side, fours - 1, cell) != NO_WIN;
      map.lift(reply, 1 - side);
    }
    map.lift(cell, side);
    return won;
  }
}
