package io.github.movewright.logic;

import io.github.movewright.logic.internal.Argument;

/**
 * How hard a step is to see. A puzzle's level is that of the hardest step that it needs.
 *
 * <p>The harder steps suppose a value and follow it in rounds. In each round, every rule draws what
 * it can from the rounds before.
 */
public enum Hardness {
  /** It follows from one rule at a time, with nothing supposed. */
  EASY(0),
  /** Supposing a value breaks a rule within two rounds. */
  MEDIUM(2),
  /** Supposing a value breaks a rule within five rounds. */
  HARD(5),
  /** Supposing a value breaks a rule after a longer chain. */
  EXPERT(Integer.MAX_VALUE),
  /** It takes suppositions within suppositions. No such puzzle is generated. */
  GUESSWORK(Argument.BY_SEARCH);

  final int rounds;

  Hardness(int rounds) {
    this.rounds = rounds;
  }

  static Hardness of(int rounds) {
    for (Hardness level : values()) {
      if (rounds != Argument.BY_SEARCH && rounds <= level.rounds) {
        return level;
      }
    }
    return GUESSWORK;
  }
}
