package io.github.movewright.control.internal.play;

import io.github.movewright.control.Play;
import io.github.movewright.game.Event;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.SecretEvent;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Whose view of a {@link HiddenGame} is shown. When the turn passes from one person to another, the
 * first sees for a moment what their move did, and then nobody's view is shown until the other
 * asks.
 */
public final class HandOver {
  private static final int MILLIS_TO_LOOK = 1200;

  private final Play<?, ?> play;
  private final Set<Integer> people = new LinkedHashSet<>();
  private int viewer;
  private int awaited;
  private long looked;
  private boolean covered;

  /**
   * Starts with the view of the first person in a game with hidden parts, or else with a given one.
   */
  HandOver(Play<?, ?> play, int byDefault) {
    this.play = play;
    if (play.match().game() instanceof HiddenGame) {
      people.addAll(play.presentation().people());
    }
    viewer = people.stream().findFirst().orElse(byDefault);
    awaited = viewer;
    people.add(viewer);
    follow();
    // Anyone may be looking when a match is taken up.
    covered = isShared() || awaited != viewer;
  }

  int viewer() {
    return viewer;
  }

  /** Returns whether the viewer may not act, as the screen is about to change hands or is blank. */
  public boolean isDue() {
    return covered || awaited != viewer;
  }

  /** Returns whether the screen is blank. */
  public boolean isCovered() {
    return covered;
  }

  /** Returns whether an event may sound a tone, which is heard by more than the viewer. */
  boolean isKnownToAll(Event event) {
    return !(event instanceof SecretEvent secret) || people.stream().allMatch(secret::isKnownTo);
  }

  /** Returns the person who is to get the screen. */
  public int awaited() {
    return awaited;
  }

  /** Returns whether several people keep secrets from each other. */
  boolean isShared() {
    return people.size() > 1;
  }

  /** Notes whose turn it is after a change. While the computer moves, the last person looks on. */
  void follow() {
    if (play.match().game() instanceof HiddenGame) {
      int turn = play.match().status().turn().orElse(viewer);
      awaited = play.presentation().isComputer(turn) ? viewer : turn;
      people.add(awaited);
      looked = 0;
    }
  }

  void pass(long millis) {
    looked += millis;
    covered |= awaited != viewer && looked >= MILLIS_TO_LOOK;
  }

  void reveal() {
    viewer = awaited;
    covered = false;
  }
}
