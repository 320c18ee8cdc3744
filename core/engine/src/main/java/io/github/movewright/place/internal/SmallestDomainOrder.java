package io.github.movewright.place.internal;

import io.github.movewright.game.Dice;

/** Heads straight for a placement: takes a random option from the smallest domain. */
final class SmallestDomainOrder implements BranchingOrder {
  private final Dice dice;

  SmallestDomainOrder(Dice dice) {
    this.dice = dice;
  }

  @Override
  public void choose(PigeonholeCheck check, ChoicePoint point) {
    OptionIndex options = check.options;
    int smallest = check.choiceSize();
    int start = -1;
    for (int kind = 0; kind < options.kinds(); kind++) {
      int size = check.partial.countOpen(options.start(kind), options.end(kind));
      if (size > 0 && size < smallest) {
        smallest = size;
        start = options.start(kind);
      }
    }
    int drawn = dice.below(smallest);
    if (start < 0) {
      check.branchOnChoice(point, drawn);
    } else {
      point.takeOrDrop(check.partial.openAfter(start, drawn), true);
    }
  }
}
