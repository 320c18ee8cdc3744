package io.github.movewright.control.internal;

import io.github.movewright.view.Key;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Repeats the held keys of a real-time game at a pace of its own. A keyboard's repeat starts too
 * late, would drop one piece after another, and stops when a second key is tapped.
 */
public final class HeldKeys {
  private static final int MILLIS_TO_FIRST = 170;
  private static final int MILLIS_BETWEEN = 50;

  private final Session session;
  private final Set<Key> down = new HashSet<>();
  private final Deque<Key> repeating = new ArrayDeque<>();
  private long untilNext;

  /** Starts with no key down. */
  public HeldKeys(Session session) {
    this.session = session;
  }

  /** Takes a press, or the keyboard's own repeat of one. */
  public void press(Key key) {
    if (down.contains(key)) {
      return;
    }
    if (isAgainstTheClock()) {
      down.add(key);
      if (session.play().orElseThrow().shown.presentation().repeats(key)) {
        repeating.push(key);
        untilNext = MILLIS_TO_FIRST;
      }
    }
    session.press(key);
  }

  /** Takes a release. */
  public void release(Key key) {
    down.remove(key);
    repeating.remove(key);
  }

  /** Forgets all keys, whose releases will go to another window. */
  public void releaseAll() {
    down.clear();
    repeating.clear();
  }

  /** Lets time pass, and repeats the key that was pressed last. */
  public void pass(long millis) {
    untilNext -= millis;
    if (untilNext <= 0 && !repeating.isEmpty() && isAgainstTheClock()) {
      untilNext = MILLIS_BETWEEN;
      session.press(repeating.element());
    }
  }

  /** Returns whether keys now drive a real-time game. */
  public boolean isAgainstTheClock() {
    return session.form().isEmpty()
        && session.play().filter(MatchPlay::isAgainstTheClock).isPresent();
  }
}
