package io.github.movewright.logic.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that is known of a spot, and how: it can take only some values. */
final class Fact {
  /** The cause of an entry or a given. */
  static final int ENTERED = -1;

  /** The cause of what is assumed for the sake of argument. */
  static final int SUPPOSED = -2;

  /** The cause of ruling out a value because supposing it breaks a rule. */
  static final int REFUTED = -3;

  /** The spot of the fact that a constraint is broken. */
  static final int NO_SPOT = -1;

  final int spot;
  final long keep;

  /** The number of the constraint that gave it, or one of the causes above. */
  final int cause;

  final FactLog log;

  /** Facts are numbered as they are found. This one rests only on those below {@link #horizon}. */
  final int number;

  final int horizon;

  /** The fact about the same spot before this one. */
  final @Nullable Fact previous;

  /** What the spot has left after this fact and those before. */
  final long left;

  /** What it rests on, once an {@link Explainer} has been asked. */
  @Nullable List<Fact> reasons;

  /** Whether its constraint needed its premise, once the reasons are known. */
  boolean usesPremise;

  /** For a refutation, how many rounds it took. */
  int rounds;

  Fact(FactLog log, int spot, long keep, int cause, int horizon) {
    this.log = log;
    this.spot = spot;
    this.keep = keep;
    this.cause = cause;
    this.horizon = horizon;
    this.number = log.clock++;
    this.previous = spot == NO_SPOT ? null : log.latest[spot];
    this.left = previous == null ? keep & log.full : keep & previous.left;
  }
}
