package io.github.movewright.control.internal;

import io.github.movewright.control.Form;
import io.github.movewright.game.Event;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.SecretEvent;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Whose view of a {@link HiddenGame} is shown. When the turn passes from one person to another, the
 * first sees for a moment what their move did, and then nobody's view is shown until the other
 * asks.
 */
final class HandOver {
  private static final int MILLIS_TO_LOOK = 1200;

  private final ShownMatch<?, ?> shown;
  private final Set<Integer> people = new LinkedHashSet<>();
  private int viewer;
  private int awaited;
  private long looked;
  private boolean covered;

  /** Starts with the first person who is found to play, or else with a given viewer. */
  HandOver(ShownMatch<?, ?> shown, int byDefault) {
    this.shown = shown;
    if (shown.match().game() instanceof HiddenGame) {
      people.addAll(shown.presentation().people());
    }
    viewer = people.stream().findFirst().orElse(byDefault);
    awaited = viewer;
    people.add(viewer);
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

  /** Returns whether an event may sound a tone, which is heard by more than the viewer. */
  boolean isKnownToAll(Event event) {
    return !(event instanceof SecretEvent secret) || people.stream().allMatch(secret::isKnownTo);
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
      people.add(awaited);
      looked = 0;
    }
  }

  void pass(long millis) {
    looked += millis;
    covered |= awaited != viewer && looked >= MILLIS_TO_LOOK;
  }

  /** Blanks the screen of a match that is being taken up, since anyone may be looking. */
  void cover() {
    covered = people.size() > 1 || awaited != viewer;
  }

  void reveal() {
    viewer = awaited;
    covered = false;
  }
}
