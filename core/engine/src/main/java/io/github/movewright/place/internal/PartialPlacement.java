package io.github.movewright.place.internal;

import java.util.Arrays;

/**
 * A partial placement, with the options that are still open. Taking one closes all that clash with
 * it (forward checking). A trail of the words that changed undoes that, so no level of the search
 * needs a copy.
 */
final class PartialPlacement {
  private static final int FIRST_TRAIL = 64;

  /** The open options, and one more bit after them that ends every scan. */
  final long[] open;

  /** How many items of each kind are still to be placed. */
  final int[] left;

  final CardinalityTally[] tallies;
  final CardinalityPropagator cardinalities;

  private final OptionIndex options;
  private final PlacementMeter meter;
  private final Assignment assignment;
  private int placed;
  private int[] trailWords = new int[FIRST_TRAIL];
  private long[] trailBits = new long[FIRST_TRAIL];
  private int trailSize;

  PartialPlacement(OptionIndex options) {
    this.options = options;
    meter = options.domains.meter;
    open = BitWords.full(options.size + 1);
    left = options.domains.counts.clone();
    assignment = new Assignment(options.domains.items());
    tallies = CardinalityTally.allOf(options.domains);
    cardinalities = new CardinalityPropagator(options, this);
  }

  int placed() {
    return placed;
  }

  int itemsLeft() {
    return assignment.spots.length - placed;
  }

  /** Returns the items' places, which hold until the partial placement next changes. */
  Assignment assignment() {
    return assignment;
  }

  int nextOpen(int from) {
    return BitWords.next(open, from);
  }

  int countOpen(int from, int to) {
    return BitWords.count(open, from, to);
  }

  /** Returns the open option that comes after skipping so many. */
  int openAfter(int from, int skipped) {
    int option = nextOpen(from);
    for (int i = 0; i < skipped; i++) {
      option = nextOpen(option + 1);
    }
    return option;
  }

  void take(int option) {
    int kind = options.kindOf(option);
    assignment.kinds[placed] = kind;
    assignment.spots[placed++] = options.spotOf(option);
    tally(placed - 1, 1);
    meter.descendTo(placed);
    if (--left[kind] == 0) {
      closeAll(options.start(kind), options.end(kind));
    }
    if (itemsLeft() > 0) {
      ConflictCache.SparseRow row = options.conflictsOf(option);
      for (int i = 0; i < row.words.length; i++) {
        close(row.words[i], row.masks[i]);
      }
    }
  }

  void drop(int option) {
    close(option >>> 6, 1L << option);
  }

  int trailSize() {
    return trailSize;
  }

  /** Goes back to when so many items were placed and the trail was so long. */
  void undoTo(int items, int trail) {
    while (placed > items) {
      left[assignment.kinds[--placed]]++;
      tally(placed, -1);
    }
    while (trailSize > trail) {
      trailSize--;
      open[trailWords[trailSize]] = trailBits[trailSize];
    }
  }

  private void tally(int item, int change) {
    for (CardinalityTally tally : tallies) {
      tally.count(assignment.kinds[item], assignment.spots[item], change);
    }
  }

  private void closeAll(int from, int to) {
    long mask = ~BitWords.below(from);
    for (int word = from >>> 6; word < to >>> 6; word++) {
      close(word, mask);
      mask = -1L;
    }
    close(to >>> 6, mask & BitWords.below(to));
  }

  // Whether a word changes is too hard to predict for a branch, so every word is written down and
  // only the changed ones are kept.
  private void close(int word, long mask) {
    if (trailSize == trailWords.length) {
      growTrail();
    }
    long closed = open[word] & mask;
    trailWords[trailSize] = word;
    trailBits[trailSize] = open[word];
    trailSize += (int) ((closed | -closed) >>> 63);
    open[word] ^= closed;
  }

  private void growTrail() {
    meter.claim(2L * trailSize * (Integer.BYTES + Long.BYTES));
    trailWords = Arrays.copyOf(trailWords, 2 * trailSize);
    trailBits = Arrays.copyOf(trailBits, 2 * trailSize);
  }
}
