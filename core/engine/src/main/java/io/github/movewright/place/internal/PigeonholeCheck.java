package io.github.movewright.place.internal;

import java.util.Arrays;

/**
 * Looks over a partial placement for a dead end, and for the smallest forced choice: a group of
 * options of which exactly one must be taken. A kind with no clique to spare forces each of its
 * cliques, and a partial placement with no spot to spare forces each spot.
 */
final class PigeonholeCheck {
  static final int NO_CHOICE = Integer.MAX_VALUE;

  /** A lone item with more options than this is forced only in name. */
  private static final int FEW_OPTIONS = 8;

  final PartialPlacement partial;
  final OptionIndex options;
  private final int[] optionsOnSpot;
  private int choiceSize;
  private int choiceStart;
  private boolean choiceIsSpot;
  private boolean tight;

  PigeonholeCheck(OptionIndex options, PartialPlacement partial) {
    this.options = options;
    this.partial = partial;
    Domains domains = options.domains;
    boolean crowded = options.kinds() > 1 && domains.usableSpots() < 2L * domains.items();
    optionsOnSpot = new int[crowded ? domains.spots : 0];
  }

  /** Checks the partial placement as it now is, and returns false if it is a dead end. */
  boolean passes() {
    // On a large problem this is far more than one step: every word, and a clique for each item.
    options.domains.meter.ask(partial.open.length + partial.itemsLeft());
    choiceSize = NO_CHOICE;
    choiceIsSpot = false;
    tight = true;
    for (int kind = 0; kind < options.kinds(); kind++) {
      if (partial.left[kind] > 0 && !hasEnoughCliques(kind)) {
        return false;
      }
    }
    return optionsOnSpot.length == 0 || hasEnoughSpots();
  }

  /** Returns whether nothing has room to spare, so that forced choices are all there is. */
  boolean isTight() {
    return tight;
  }

  /** Returns the size of the smallest forced choice, or {@link #NO_CHOICE}. */
  int choiceSize() {
    return choiceSize;
  }

  int firstOfChoice() {
    return choiceStart;
  }

  /**
   * Makes the smallest forced choice a choice point, which begins with the option at this index.
   */
  void branchOnChoice(ChoicePoint point, int index) {
    if (!choiceIsSpot) {
      int first = partial.openAfter(choiceStart, index);
      point.takeEach(first, choiceSize, choiceStart, options.cliqueEnd(choiceStart));
      return;
    }
    int option = choiceStart;
    for (int skipped = 0; skipped < index; ) {
      option = partial.nextOpen(option + 1);
      skipped += options.spotOf(option) == options.spotOf(choiceStart) ? 1 : 0;
    }
    point.takeOrDrop(option, true);
  }

  private boolean hasEnoughCliques(int kind) {
    int unfilled = partial.left[kind];
    int end = options.end(kind);
    // The size above the option, so that one minimum, which needs no branch, finds both.
    long least = Long.MAX_VALUE;
    for (int option = partial.nextOpen(options.start(kind)); option < end; ) {
      if (--unfilled < 0) {
        tight = false;
        return true;
      }
      int cliqueEnd = options.cliqueEnd(option);
      least = Math.min(least, (long) partial.countOpen(option, cliqueEnd) << 32 | option);
      option = partial.nextOpen(cliqueEnd);
    }
    int smallest = (int) (least >>> 32);
    if (smallest < choiceSize) {
      choiceSize = smallest;
      choiceStart = (int) least;
    }
    tight &= smallest <= FEW_OPTIONS || options.domains.counts[kind] > 1;
    return unfilled == 0;
  }

  private boolean hasEnoughSpots() {
    options.domains.meter.ask(partial.countOpen(0, options.size));
    Arrays.fill(optionsOnSpot, 0);
    int spare = -partial.itemsLeft();
    for (int option = partial.nextOpen(0); option < options.size; ) {
      spare += optionsOnSpot[options.spotOf(option)]++ == 0 ? 1 : 0;
      option = partial.nextOpen(option + 1);
    }
    if (spare == 0) {
      tight = true;
      chooseSmallestSpot();
    }
    return spare >= 0;
  }

  private void chooseSmallestSpot() {
    for (int option = partial.nextOpen(0); option < options.size && choiceSize > 1; ) {
      if (optionsOnSpot[options.spotOf(option)] < choiceSize) {
        choiceSize = optionsOnSpot[options.spotOf(option)];
        choiceStart = option;
        choiceIsSpot = true;
      }
      option = partial.nextOpen(option + 1);
    }
  }
}
