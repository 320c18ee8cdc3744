package io.github.movewright.place;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The backtracking itself: depth first, on a stack of its own, so that it can pause and no depth
 * overflows the thread's. A listing walk pauses at each placement and skips known dead ends; a
 * counting walk skips every board whose number it can tell.
 */
final class Walk {
  /** A board that is quicker to do again than this would only crowd the memo. */
  private static final int STEPS_WORTH_REMEMBERING = 8;

  private final Options options;
  private final Meter meter;
  private final Board board;
  private final Survey survey;
  private final Strategy strategy;
  private final Memo memo;
  private final boolean counting;
  private Fork[] forks = {};
  private int depth;
  private long steps;
  private boolean over;

  /** The number of placements that complete the board, or null if it is yet to be looked at. */
  private @Nullable BigInteger result;

  private Walk(Options options, Strategy strategy, Memo memo, boolean counting) {
    this.options = options;
    this.strategy = strategy;
    this.memo = memo;
    this.counting = counting;
    meter = options.domains.meter;
    board = new Board(options);
    survey = new Survey(options, board);
  }

  static Walk listing(Options options, Strategy strategy, Memo deadEnds) {
    return new Walk(options, strategy, deadEnds, false);
  }

  static BigInteger count(Domains domains) {
    Options options = new Options(domains);
    Walk walk = new Walk(options, new Sweep(options, null), new Memo(options), true);
    while (walk.result == null || walk.depth > 0) {
      walk.advance(Long.MAX_VALUE);
    }
    return walk.result;
  }

  /** Goes on to the next placement or the end, or returns false if so many steps do not do. */
  boolean advance(long mostSteps) {
    for (long stepsLeft = mostSteps; stepsLeft > 0; stepsLeft--) {
      while (result != null) {
        if (depth == 0) {
          over = true;
          return true;
        }
        result = returnToFork(result);
      }
      meter.step();
      steps++;
      if (board.itemsLeft() == 0) {
        result = BigInteger.ONE;
        return true;
      }
      result = settleOrFork();
    }
    return false;
  }

  boolean isOver() {
    return over;
  }

  Layout layout() {
    return board.layout();
  }

  void restart() {
    board.undoTo(0, 0);
    depth = 0;
    result = null;
  }

  private @Nullable BigInteger settleOrFork() {
    if (!survey.findsHope()) {
      return BigInteger.ZERO;
    }
    BigInteger known = counting ? countByFormula() : null;
    boolean forced = survey.choiceSize() == 1;
    if (known == null && !forced) {
      known = memo.recall(board);
    }
    if (known == null) {
      Fork fork = push();
      strategy.choose(survey, fork);
      fork.forced = forced;
      fork.waysUntried = forced ? 0 : 1;
      go(fork.option, fork.takeFirst);
    }
    return known;
  }

  /** Adds the placements of one way to the last fork, and returns its sum once it has no other. */
  private @Nullable BigInteger returnToFork(BigInteger placements) {
    Fork fork = forks[depth - 1];
    fork.placementsBelow = fork.placementsBelow.add(placements);
    board.undoTo(fork.placed, fork.trailSize);
    if (fork.waysUntried-- > 0) {
      go(fork.option, !fork.takeFirst);
      return null;
    }
    depth--;
    boolean useful = !fork.forced && (counting || fork.placementsBelow.signum() == 0);
    if (useful && fork.stepsToRedo >= STEPS_WORTH_REMEMBERING) {
      memo.remember(board, fork.placementsBelow, steps - fork.stepsBefore);
    } else if (depth > 0) {
      forks[depth - 1].stepsToRedo += fork.stepsToRedo;
    }
    return fork.placementsBelow;
  }

  private void go(int option, boolean take) {
    forks[depth - 1].stepsToRedo++;
    if (take) {
      board.take(option);
    } else {
      board.drop(option);
    }
  }

  private Fork push() {
    if (depth == forks.length) {
      meter.claim((depth + 16L) * Fork.BYTES);
      forks = Arrays.copyOf(forks, 2 * depth + 16);
      for (int level = depth; level < forks.length; level++) {
        forks[level] = new Fork();
      }
    }
    Fork fork = forks[depth];
    fork.swept = depth == 0 ? 0 : forks[depth - 1].swept;
    fork.placed = board.placed();
    fork.trailSize = board.trailSize();
    fork.placementsBelow = BigInteger.ZERO;
    fork.stepsBefore = steps;
    fork.stepsToRedo = 0;
    depth++;
    return fork;
  }

  /** When the items left are equal and cannot clash, any choice of the open options will do. */
  private @Nullable BigInteger countByFormula() {
    int items = board.itemsLeft();
    int kind = options.kindOf(board.nextOpen(0));
    if (items > 1 && (board.left[kind] < items || options.domains.referee.relates(kind, kind))) {
      return null;
    }
    meter.descendTo(board.placed() + items);
    int open = board.countOpen(0, options.size);
    BigInteger choices = BigInteger.ONE;
    for (int i = 0; i < Math.min(items, open - items); i++) {
      meter.ask(1 + choices.bitLength() / Long.SIZE);
      choices = choices.multiply(BigInteger.valueOf(open - i)).divide(BigInteger.valueOf(i + 1));
    }
    return choices;
  }
}
