package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.DiceScript;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of one move in a game of chance, and the average of their scores. It meets each
 * outcome with its exact odds by steering the dice, or samples them if they are too many.
 */
final class ChanceNode<S, M> {
  private static final int SAMPLES = 64;
  private static final long[] SEEDS = stratifiedSeeds();

  private final StandInDice dice;
  private DiceScript script = new DiceScript();
  private boolean isFirst = true;
  private int sampled;
  private double total;
  private double weight;
  private boolean guessed;

  /** Takes dice that all nodes of a search share, since each play winds them back. */
  ChanceNode(StandInDice dice) {
    this.dice = dice;
  }

  /** Returns the current outcome, or null if the move is refused. */
  @Nullable Reached<S> play(TurnBasedRules<S, M> rules, S state, M move) {
    Reached<S> next = outcome(rules, state, move);
    if (next == null && dice.wereTaken()) {
      // Whether the move is legal depends on the roll, so an outcome that it has stands in.
      if (!rules.moves(state).contains(move)) {
        return null;
      }
      next = rules.play(state, move, new StandInDice(SEEDS[sampled]));
    }
    // What is left of the dice is blank already, but free draws may have seeded a new generator.
    return next == null || !script.isAbandoned()
        ? next
        : new Reached<>(rules.withoutChance(next.state()), next.status(), next.scores());
  }

  private @Nullable Reached<S> outcome(TurnBasedRules<S, M> rules, S state, M move) {
    if (!script.isAbandoned()) {
      dice.rewind(SEEDS[0], script);
      // The first try spares seeded generators, for the reason that TurnBasedRules.tryPlay gives.
      Reached<S> next = rules.tryOnce(state, move, dice, !isFirst);
      isFirst = false;
      if (dice.sparedSeeded()) {
        script = new DiceScript();
        return outcome(rules, state, move);
      }
      if (!script.isAbandoned()) {
        return next;
      }
      total = 0;
      weight = 0;
    }
    dice.rewind(SEEDS[sampled], null);
    return rules.tryOnce(state, move, dice, true);
  }

  /** Returns whether the move has turned out to roll. One that does not is searched as usual. */
  boolean rolls() {
    return script.isAbandoned() || script.probability() < 1;
  }

  /** Takes the score of the current outcome, and returns whether that was the last. */
  boolean take(double score, boolean isGuess) {
    double share = script.isAbandoned() ? 1 : script.probability();
    total += share * score;
    weight += share;
    guessed |= isGuess;
    return script.isAbandoned() ? ++sampled == SAMPLES : !script.advance();
  }

  double average() {
    return total / weight;
  }

  boolean isGuessed() {
    return guessed;
  }

  // Every roll uses the same samples, so their error would never average out. Spreading their first
  // draws evenly keeps that of a test such as fraction() < 0.1 below one sample.
  private static long[] stratifiedSeeds() {
    Dice draws = Chance.seeded(StandInDice.BLANK).dice();
    long[] seeds = new long[SAMPLES];
    for (int stratum = 0; stratum < SAMPLES; stratum++) {
      do {
        seeds[stratum] = draws.bits();
      } while ((int) (Chance.seeded(seeds[stratum]).dice().fraction() * SAMPLES) != stratum);
    }
    return seeds;
  }
}
