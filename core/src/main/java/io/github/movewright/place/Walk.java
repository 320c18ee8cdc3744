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
  private final Credit credit;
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
    credit = new Credit(options.domains.items());
  }

  static Walk listing(Options options, Strategy strategy, Memo deadEnds) {
    return new Walk(options, strategy, deadEnds, false);
  }

  static BigInteger count(Options options) {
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

  /** Returns the board's number of placements if that can be told, and otherwise goes a step on. */
  private @Nullable BigInteger settleOrFork() {
    if (!survey.findsHope()) {
      return BigInteger.ZERO;
    }
    if (survey.choiceSize() == 1) {
      board.take(survey.firstOfChoice());
      return null;
    }
    if (counting && hasFormula()) {
      return countByFormula();
    }
    boolean memorable = !survey.isTight() || credit.spend(board.placed());
    BigInteger known = memorable ? memo.recall(board, credit) : null;
    if (known == null) {
      Fork fork = push();
      fork.memorable = memorable;
      strategy.choose(survey, fork);
      fork.goNextWay(board);
    }
    return known;
  }

  /** Adds the placements of one way to the last fork, and returns its sum once it has no other. */
  private @Nullable BigInteger returnToFork(BigInteger placements) {
    Fork fork = forks[depth - 1];
    fork.stepsToRedo++;
    if (placements.signum() > 0) {
      fork.placementsBelow = fork.placementsBelow.add(placements);
    }
    if (fork.goNextWay(board)) {
      return null;
    }
    depth--;
    boolean useful = fork.memorable && (counting || fork.placementsBelow.signum() == 0);
    if (useful && fork.stepsToRedo >= STEPS_WORTH_REMEMBERING) {
      memo.remember(board, fork.placementsBelow, steps - fork.stepsBefore);
    } else if (depth > 0) {
      forks[depth - 1].stepsToRedo += fork.stepsToRedo;
    }
    return fork.placementsBelow;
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
    fork.open(board, steps);
    fork.swept = depth == 0 ? 0 : forks[depth - 1].swept;
    depth++;
    return fork;
  }

  /** When the items left are equal and cannot clash, any choice of the open options will do. */
  private boolean hasFormula() {
    int kind = options.kindOf(board.nextOpen(0));
    int items = board.itemsLeft();
    return items == 1
        || (board.left[kind] == items && !options.domains.referee.relates(kind, kind));
  }

  private BigInteger countByFormula() {
    int items = board.itemsLeft();
    meter.descendTo(board.placed() + items);
    return Counter.choose(board.countOpen(0, options.size), items, meter);
  }
}
