package io.github.movewright.game;

import java.util.Objects;

/** A refusal that is only its words. */
record PlainRefusal(String reason) implements Refusal {
  PlainRefusal {
    Objects.requireNonNull(reason, "a refusal needs a reason");
  }

  @Override
  public String toString() {
    return reason;
  }
}
