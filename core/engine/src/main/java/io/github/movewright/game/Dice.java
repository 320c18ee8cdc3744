package io.github.movewright.game;

import io.github.movewright.internal.DiceScript;
import io.github.movewright.internal.StandInDice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws from a {@link Chance}. Dice change as they are thrown, so they live in a local variable and
 * never in a state: store their {@link #rest} instead.
 */
public final class Dice {
  private static final long STRIDE = 0x9E3779B97F4A7C15L;

  /** The search that handed these dice out. Those of a real game have none. */
  private final @Nullable StandInDice standIn;

  private long position;

  Dice(long position, @Nullable StandInDice standIn) {
    this.position = position;
    this.standIn = standIn;
  }

  /** Draws 64 random bits. */
  public long bits() {
    if (standIn != null) {
      standIn.noteFreeDraw();
    }
    position += STRIDE;
    long mixed = (position ^ (position >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Draws one of 0 to {@code bound - 1}, each as likely as the others. */
  public int below(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("the bound must be at least 1, but is " + bound);
    }
    int steered = standIn == null ? DiceScript.FREE : standIn.dictated(position, bound);
    if (steered != DiceScript.FREE) {
      position += STRIDE;
      return steered;
    }
    long scaled = (bits() >>> 32) * bound;
    // A few of the 2^32 draws would favour some results; those are drawn again.
    while ((scaled & 0xFFFFFFFFL) < bound && (scaled & 0xFFFFFFFFL) < (1L << 32) % bound) {
      scaled = (bits() >>> 32) * bound;
    }
    return (int) (scaled >>> 32);
  }

  /** Draws a number from 0 up to, but not including, 1. */
  public double fraction() {
    return (bits() >>> 11) * 0x1.0p-53;
  }

  /** Draws one element of a list that is not empty. */
  public <T> T pick(List<? extends T> options) {
    if (options.isEmpty()) {
      throw new IllegalArgumentException("cannot pick from an empty list");
    }
    return options.get(below(options.size()));
  }

  /** Returns the elements in a random order, as an immutable list. */
  public <T> List<T> shuffled(Collection<? extends T> elements) {
    List<T> order = new ArrayList<>(elements);
    for (int last = order.size() - 1; last > 0; last--) {
      Collections.swap(order, last, below(last + 1));
    }
    return List.copyOf(order);
  }

  /** Returns the chance that is left after the draws so far. */
  public Chance rest() {
    if (standIn == null) {
      return Chance.seeded(position);
    }
    Chance blank = Chance.seeded(StandInDice.BLANK);
    standIn.remember(blank, position);
    return blank;
  }
}
