package io.github.movewright.game;

import io.github.movewright.internal.DiceMonitor;
import io.github.movewright.internal.StandInDice;
import org.jspecify.annotations.Nullable;

/**
 * A seeded generator as an immutable value, to keep in a state. To draw from it, take its {@link
 * Dice} and put what is left into the next state:
 *
 * <pre>{@code
 * Dice dice = Chance.seeded(7).dice();
 * int pips = 1 + dice.below(6);
 * Chance next = dice.rest();
 * }</pre>
 *
 * <p>When an opponent or a hint tries a move, the rules get dice of the search's own. So the
 * computer knows the odds of a roll and never its result.
 *
 * <p>The algorithm is SplitMix64. Saved games depend on it, so it never changes.
 */
public final class Chance {
  private final long position;

  private Chance(long position) {
    this.position = position;
  }

  /** Returns the generator for a seed. One seed gives the same draws on every JVM. */
  public static Chance seeded(long seed) {
    return new Chance(seed);
  }

  /** Returns new dice that draw from here on. This value does not change. */
  public Dice dice() {
    StandInDice standIn = DiceMonitor.noteDice();
    boolean isBlank = position == StandInDice.BLANK;
    return standIn != null && standIn.replaces(isBlank)
        ? new Dice(standIn.positionOf(this, isBlank), standIn)
        : new Dice(position, null);
  }

  // These three methods report each call, so that GuardedGame.rolls finds a generator even in a
  // state that reflection cannot open. Screens rely on that to keep a game's seed secret.
  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    DiceMonitor.noteGenerator();
    return other instanceof Chance that && position == that.position;
  }

  @Override
  public int hashCode() {
    DiceMonitor.noteGenerator();
    return Long.hashCode(position);
  }

  @Override
  public String toString() {
    DiceMonitor.noteGenerator();
    // The position would tell whoever reads a state what its coming rolls are.
    return "Chance";
  }
}
