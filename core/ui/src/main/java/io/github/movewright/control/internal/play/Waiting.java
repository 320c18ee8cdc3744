package io.github.movewright.control.internal.play;

import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.match.Match;

/** What a game that is not over is waiting for, in words. */
final class Waiting {
  private Waiting() {}

  static String words(
      Stage<?, ?> stage, boolean isComputersTurn, boolean isChangingHands, String hint) {
    Match<?, ?> match = stage.play.match();
    boolean realTime = Plays.isRealTime(stage.play);
    if (isComputersTurn && match.isRunning()) {
      return realTime ? "" : "The computer is thinking...";
    }
    if (isChangingHands) {
      return "The screen is about to change hands.";
    }
    if (match.isRunning()) {
      return hint;
    }
    if (isComputersTurn) {
      return realTime ? "" : "Paused. Pause again goes on.";
    }
    return realTime && match.endTime() == 0
        ? "Ready. Your first move starts the clock."
        : "Your next move starts the clock again.";
  }
}
