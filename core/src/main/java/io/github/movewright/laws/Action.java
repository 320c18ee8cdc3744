package io.github.movewright.laws;

import org.jspecify.annotations.Nullable;

/** What one choice stands for: a move, or with none a wait of some ticks. */
record Action<M>(@Nullable M move, int ticks) {
  static <M> Action<M> of(M move) {
    return new Action<>(move, 0);
  }

  static <M> Action<M> waiting(int ticks) {
    return new Action<>(null, ticks);
  }

  /** Returns the call that this action makes of the rules, for a message. */
  String call() {
    return move == null ? "tick(state)" : "play(state, " + this + ")";
  }

  @Override
  public String toString() {
    return move != null ? Contents.text(move) : "wait " + ticks + (ticks == 1 ? " tick" : " ticks");
  }
}
