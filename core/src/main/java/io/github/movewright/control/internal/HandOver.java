package io.github.movewright.control.internal;

import io.github.movewright.game.HiddenGame;
import java.util.List;
import java.util.Optional;

/**
 * Whose view of a {@link HiddenGame} is shown. When the turn passes from one person to another, the
 * first sees for a moment what their move did, and then nobody's view is shown until the other
 * asks.
 */
final class HandOver {
  private static final int MILLIS_TO_LOOK = 1200;

  private final ShownMatch<?, ?> shown;
  private final boolean shared;
  private int viewer;
  private int awaited;
  private long looked;
  private boolean covered;

  HandOver(ShownMatch<?, ?> shown) {
    this.shown = shown;
    boolean hidden = shown.match().game() instanceof HiddenGame;
    List<Integer> people = hidden ? Seats.people(shown).limit(2).toList() : List.of();
    shared = people.size() > 1;
    viewer = people.isEmpty() ? 1 : people.get(0);
    awaited = viewer;
    follow();
    cover();
  }

  int viewer() {
    return viewer;
  }

  /** Returns whether the viewer may not act, as the screen is about to change hands or is blank. */
  boolean isDue() {
    return covered || awaited != viewer;
  }

  boolean isCovered() {
    return covered;
  }

  /** Returns the question that stands in front of a blank screen. */
  static Optional<Form> form(MatchPlay<?, ?> play) {
    if (!play.handOver.covered) {
      return Optional.empty();
    }
    String player = "player " + play.handOver.awaited;
    return Optional.of(
        Form.of(
            Form.Kind.HAND_OVER,
            "Over to " + player,
            "Only " + player + " may look at the screen now.",
            Form.Item.button("I am " + player, play::reveal)));
  }

  /** Notes whose turn it is after a change. While the computer moves, the last person looks on. */
  void follow() {
    if (shown.match().game() instanceof HiddenGame) {
      int turn = shown.match().status().turn().orElse(viewer);
      awaited = shown.presentation().isComputer(turn) ? viewer : turn;
      looked = 0;
    }
  }

  void pass(long millis) {
    looked += millis;
    covered |= awaited != viewer && looked >= MILLIS_TO_LOOK;
  }

  /** Blanks the screen of a match that is being taken up, since anyone may be looking. */
  void cover() {
    covered = shared || awaited != viewer;
  }

  void reveal() {
    viewer = awaited;
    covered = false;
  }
}
