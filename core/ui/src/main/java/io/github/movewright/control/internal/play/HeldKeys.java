package io.github.movewright.control.internal.play;

import io.github.movewright.view.Key;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Repeats the held keys of a real-time game at a pace of its own. A keyboard's repeat starts too
 * late, would drop one piece after another, and stops when a second key is tapped.
 */
public final class HeldKeys {
  private static final int MILLIS_TO_FIRST = 170;
  private static final int MILLIS_BETWEEN = 50;

  private final Set<Key> down = new HashSet<>();
  private final Deque<Key> repeating = new ArrayDeque<>();
  private long untilNext;

  /** Returns whether a key is down, so that a press of it is only the keyboard's own repeat. */
  public boolean isDown(Key key) {
    return down.contains(key);
  }

  /** Takes a press. */
  public void press(Key key, boolean repeats) {
    down.add(key);
    if (repeats) {
      repeating.push(key);
      untilNext = MILLIS_TO_FIRST;
    }
  }

  /** Takes a release. */
  public void release(Key key) {
    down.remove(key);
    repeating.remove(key);
  }

  /** Forgets all keys. */
  public void releaseAll() {
    down.clear();
    repeating.clear();
  }

  /** Lets time pass, and returns the key that was pressed last if it is due again. */
  public Optional<Key> pass(long millis) {
    untilNext -= millis;
    if (untilNext > 0 || repeating.isEmpty()) {
      return Optional.empty();
    }
    untilNext = MILLIS_BETWEEN;
    return Optional.of(repeating.element());
  }
}
