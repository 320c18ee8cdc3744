package io.github.movewright.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The dice that a search hands to the rules in place of the game's own, for one move at a time.
 * Each generator that the move takes is given a position that owes nothing to the real one. One
 * that is taken twice gets the same position, and so shows the same roll, as it does in a real
 * game.
 *
 * <p>What is left of such dice is a blank generator. Blanks are all equal, so states that differ
 * only in their generators are one state to the search.
 */
public final class StandInDice {
  /** The position of a blank generator; no game's own is likely to be at it. */
  public static final long BLANK = 0x6A09E667F3BCC908L;

  private Object[] generators = new Object[2];
  private long[] positions = new long[2];
  private int count;
  private long nextPosition;
  private @Nullable DiceScript script;
  private boolean replacesSeeded;
  private boolean sparedSeeded;

  /** Takes the position that the first generator gets. */
  public StandInDice(long seed) {
    nextPosition = seed;
  }

  /** Starts again from a seed, with draws that follow the script if there is one. */
  public void rewind(long seed, @Nullable DiceScript script) {
    this.nextPosition = seed;
    this.script = script;
  }

  /**
   * Begins a move.
   *
   * @param replacesSeeded whether to replace generators that are not blank as well
   */
  public void beginMove(boolean replacesSeeded) {
    this.replacesSeeded = replacesSeeded;
    sparedSeeded = false;
    count = 0;
  }

  /** Returns whether the move took a generator that was replaced. */
  public boolean wereTaken() {
    return count > 0;
  }

  /** Returns whether the move took a generator that was not replaced. */
  public boolean sparedSeeded() {
    return sparedSeeded;
  }

  /** Returns whether a generator that the rules are taking is to be replaced. */
  public boolean replaces(boolean isBlank) {
    sparedSeeded |= !isBlank && !replacesSeeded;
    return isBlank || replacesSeeded;
  }

  /** Returns the position that stands in for a generator's own. */
  @SuppressWarnings("ReferenceEquality") // blanks are equal, yet each is a generator of its own
  public long positionOf(Object generator, boolean isBlank) {
    for (int index = count - 1; index >= 0; index--) {
      if (isBlank ? generators[index] == generator : generators[index].equals(generator)) {
        return positions[index];
      }
    }
    long position = nextPosition;
    // Knuth's linear congruential step puts the next generator's draws far from this one's.
    nextPosition = position * 6364136223846793005L + 1442695040888963407L;
    remember(generator, position);
    return position;
  }

  /** Notes that, for the rest of this move, a blank generator goes on from this position. */
  public void remember(Object generator, long position) {
    if (count == generators.length) {
      generators = Arrays.copyOf(generators, 2 * count);
      positions = Arrays.copyOf(positions, 2 * count);
    }
    generators[count] = generator;
    positions[count++] = position;
  }

  /** Returns what the script dictates for a draw, or {@link DiceScript#FREE}. */
  public int dictated(long position, int bound) {
    return script == null ? DiceScript.FREE : script.draw(position, bound);
  }

  /** Notes a draw that has too many results for a script to count through. */
  public void noteFreeDraw() {
    if (script != null) {
      script.abandon();
    }
  }
}
