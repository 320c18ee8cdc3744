package io.github.movewright.laws.internal;

import static io.github.movewright.game.Plurals.counted;

import org.jspecify.annotations.Nullable;

/** What one choice stands for: a move, or with none a wait of some ticks. */
record MoveOrWait<M>(@Nullable M move, int ticks) {
  static <M> MoveOrWait<M> of(M move) {
    return new MoveOrWait<>(move, 0);
  }

  static <M> MoveOrWait<M> waiting(int ticks) {
    return new MoveOrWait<>(null, ticks);
  }

  /** Returns the call that this action makes of the rules, for a message. */
  String call() {
    return move == null ? "tick(state)" : "play(state, " + this + ")";
  }

  @Override
  public String toString() {
    return move != null ? Likeness.text(move) : "wait " + counted(ticks, "tick");
  }
}
