package io.github.movewright.place;

import java.util.Arrays;

/**
 * Looks over a board for a dead end, and for the smallest forced choice: a group of options of
 * which exactly one must be taken. A kind with no clique to spare forces each of its cliques, and a
 * board with no spot to spare forces each spot.
 */
final class Survey {
  static final int NO_CHOICE = Integer.MAX_VALUE;

  /** A lone item with more options than this is forced only in name. */
  private static final int FEW_OPTIONS = 8;

  final Board board;
  final Options options;
  private final int[] optionsOnSpot;
  private int choiceSize;
  private int choiceStart;
  private boolean choiceIsSpot;
  private boolean tight;

  Survey(Options options, Board board) {
    this.options = options;
    this.board = board;
    Domains domains = options.domains;
    boolean crowded = options.kinds() > 1 && domains.usableSpots() < 2L * domains.items();
    optionsOnSpot = new int[crowded ? domains.spots : 0];
  }

  /** Surveys the board as it now is, and returns false if it is a dead end. */
  boolean findsHope() {
    choiceSize = NO_CHOICE;
    choiceIsSpot = false;
    tight = true;
    for (int kind = 0; kind < options.kinds(); kind++) {
      if (board.left[kind] > 0 && !hasEnoughCliques(kind)) {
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

  /** Returns one of the options of the smallest forced choice. */
  int choice(int index) {
    if (!choiceIsSpot) {
      return board.openAfter(choiceStart, index);
    }
    int option = choiceStart;
    for (int skipped = 0; skipped < index; ) {
      option = board.nextOpen(option + 1);
      skipped += options.spotOf(option) == options.spotOf(choiceStart) ? 1 : 0;
    }
    return option;
  }

  private boolean hasEnoughCliques(int kind) {
    int unfilled = board.left[kind];
    int end = options.end(kind);
    int smallest = NO_CHOICE;
    int smallestStart = 0;
    for (int option = board.nextOpen(options.start(kind)); option < end; ) {
      if (--unfilled < 0) {
        tight = false;
        return true;
      }
      int cliqueEnd = options.cliqueEnd(option);
      int size = board.countOpen(option, cliqueEnd);
      if (size < smallest) {
        smallest = size;
        smallestStart = option;
      }
      option = board.nextOpen(cliqueEnd);
    }
    if (smallest < choiceSize) {
      choiceSize = smallest;
      choiceStart = smallestStart;
    }
    tight &= smallest <= FEW_OPTIONS || options.domains.counts[kind] > 1;
    return unfilled == 0;
  }

  private boolean hasEnoughSpots() {
    Arrays.fill(optionsOnSpot, 0);
    int spare = -board.itemsLeft();
    for (int option = board.nextOpen(0); option < options.size; ) {
      spare += optionsOnSpot[options.spotOf(option)]++ == 0 ? 1 : 0;
      option = board.nextOpen(option + 1);
    }
    if (spare == 0) {
      tight = true;
      chooseSmallestSpot();
    }
    return spare >= 0;
  }

  private void chooseSmallestSpot() {
    for (int option = board.nextOpen(0); option < options.size && choiceSize > 1; ) {
      if (optionsOnSpot[options.spotOf(option)] < choiceSize) {
        choiceSize = optionsOnSpot[options.spotOf(option)];
        choiceStart = option;
        choiceIsSpot = true;
      }
      option = board.nextOpen(option + 1);
    }
  }
}
