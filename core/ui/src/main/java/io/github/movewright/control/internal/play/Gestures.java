package io.github.movewright.control.internal.play;

import io.github.movewright.view.Pointer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the one press of a mouse or a finger that is under way. */
public final class Gestures {
  private @Nullable Press press;

  /** Acts on an event in the match that faces the player. */
  public void point(Pointer pointer, MatchPlay<?, ?> inPlay) {
    Press going = press != null && press.isIn(inPlay) ? press : null;
    Pointer.Kind kind = pointer.kind();
    if (kind == Pointer.Kind.MOVE) {
      Optional.ofNullable(going).ifPresent(each -> each.move(pointer));
      return;
    }
    press = null;
    if (going != null && kind == Pointer.Kind.UP) {
      going.end(pointer);
    } else if (going != null) {
      going.cancel();
    }
    if (kind != Pointer.Kind.UP && kind != Pointer.Kind.CANCEL) {
      Press next = new Press(pointer, inPlay);
      next.begin();
      press = next;
    }
  }

  /** Returns whether a button or a finger is down. */
  public boolean isUnderWay() {
    return press != null;
  }

  /** Lets time pass, in which a finger that rests may become a long press. */
  public void pass(long millis, MatchPlay<?, ?> inPlay) {
    if (press != null && press.isIn(inPlay)) {
      press.pass(millis);
    }
  }

  /** Ends the press with no effect, as when a form has come in front of the game. */
  public void cancel() {
    if (press != null) {
      press.cancel();
      press = null;
    }
  }
}
