package io.github.movewright.place.internal;

import io.github.movewright.game.Dice;
import org.jspecify.annotations.Nullable;

/**
 * Decides the options from one end of the problem to the other. What lies behind then matters only
 * through a thin frontier, so the same partial placements come up again and again and the {@link
 * SubproblemCache} answers for them. Where there is no room to spare, the smallest forced choice
 * does better.
 */
final class FrontierOrder implements BranchingOrder {
  private final OptionIndex options;
  private final @Nullable Dice dice;
  private @Nullable SpectralOrdering order;

  /** With dice it goes down the two branches of each choice point in a random order. */
  FrontierOrder(OptionIndex options, @Nullable Dice dice) {
    this.options = options;
    this.dice = dice;
  }

  @Override
  public void choose(PigeonholeCheck check, ChoicePoint point) {
    if (check.isTight()) {
      check.branchOnChoice(point, dice == null ? 0 : dice.below(check.choiceSize()));
      return;
    }
    if (order == null) {
      order = new SpectralOrdering(options);
    }
    while (!BitWords.has(check.partial.open, order.optionAt(point.swept))) {
      point.swept++;
    }
    point.takeOrDrop(order.optionAt(point.swept), dice == null || dice.below(2) == 0);
  }
}
