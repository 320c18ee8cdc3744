package io.github.movewright.place;

import io.github.movewright.game.Dice;
import org.jspecify.annotations.Nullable;

/**
 * Decides the options from one end of the problem to the other. What lies behind then matters only
 * through a thin frontier, so the same boards come up again and again and the {@link Memo} answers
 * for them. Where there is no room to spare, the smallest forced choice does better.
 */
final class Sweep implements Strategy {
  private final Options options;
  private final @Nullable Dice dice;
  private @Nullable SweepOrder order;

  /** With dice it goes down the two ways of each fork in a random order. */
  Sweep(Options options, @Nullable Dice dice) {
    this.options = options;
    this.dice = dice;
  }

  @Override
  public void choose(Survey survey, Fork fork) {
    if (survey.isTight()) {
      survey.forkOnChoice(fork, dice == null ? 0 : dice.below(survey.choiceSize()));
      return;
    }
    if (order == null) {
      order = new SweepOrder(options);
    }
    while (!Bits.has(survey.board.open, order.optionAt(fork.swept))) {
      fork.swept++;
    }
    fork.takeOrDrop(order.optionAt(fork.swept), dice == null || dice.below(2) == 0);
  }
}
