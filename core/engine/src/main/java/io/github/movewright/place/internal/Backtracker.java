package io.github.movewright.place.internal;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The backtracking itself: depth first, on a stack of its own, so that it can pause and no depth
 * overflows the thread's. A listing search pauses at each placement and skips known dead ends; a
 * counting search skips every partial placement whose number it can tell.
 */
final class Backtracker {
  /** A partial placement that is quicker to do again than this would only crowd the cache. */
  private static final int STEPS_WORTH_REMEMBERING = 8;

  private final OptionIndex options;
  private final PlacementMeter meter;
  private final PartialPlacement partial;
  private final PigeonholeCheck check;
  private final BranchingOrder order;
  private final SubproblemCache cache;
  private final LookupThrottle throttle;
  private final boolean counting;
  private ChoicePoint[] points = {};
  private int depth;
  private long steps;
  private boolean over;

  /** In how many ways the partial placement can be completed, or null until that is known. */
  private @Nullable BigInteger result;

  private Backtracker(
      OptionIndex options, BranchingOrder order, SubproblemCache cache, boolean counting) {
    this.options = options;
    this.order = order;
    this.cache = cache;
    this.counting = counting;
    meter = options.domains.meter;
    partial = new PartialPlacement(options);
    check = new PigeonholeCheck(options, partial);
    throttle = new LookupThrottle(options.domains.items());
  }

  static Backtracker listing(OptionIndex options, BranchingOrder order, SubproblemCache deadEnds) {
    return new Backtracker(options, order, deadEnds, false);
  }

  static BigInteger count(OptionIndex options) {
    Backtracker search =
        new Backtracker(
            options, new FrontierOrder(options, null), new SubproblemCache(options), true);
    while (search.result == null || search.depth > 0) {
      search.advance(Long.MAX_VALUE);
    }
    return search.result;
  }

  /** Goes on to the next placement or the end, or returns false if so many steps do not do. */
  boolean advance(long mostSteps) {
    for (long stepsLeft = mostSteps; stepsLeft > 0; stepsLeft--) {
      while (result != null) {
        if (depth == 0) {
          over = true;
          return true;
        }
        result = backtrack(result);
      }
      meter.step();
      steps++;
      if (partial.itemsLeft() == 0) {
        result = BigInteger.ONE;
        return true;
      }
      result = settleOrBranch();
    }
    return false;
  }

  boolean isOver() {
    return over;
  }

  Assignment assignment() {
    return partial.assignment();
  }

  void restart() {
    partial.undoTo(0, 0);
    depth = 0;
    result = null;
  }

  /** Returns the number of completions if that can be told, and otherwise goes a step on. */
  private @Nullable BigInteger settleOrBranch() {
    if (!partial.cardinalities.propagate() || !check.passes()) {
      return BigInteger.ZERO;
    }
    if (check.choiceSize() == 1) {
      partial.take(check.firstOfChoice());
      return null;
    }
    if (counting && hasFormula()) {
      return countByFormula();
    }
    boolean cacheable = !check.isTight() || throttle.spend(partial.placed());
    BigInteger known = cacheable ? cache.recall(partial, throttle) : null;
    if (known == null) {
      ChoicePoint point = push();
      point.cacheable = cacheable;
      order.choose(check, point);
      point.nextBranch(partial);
    }
    return known;
  }

  /** Adds a branch's count to the last choice point, and returns the sum after its last branch. */
  private @Nullable BigInteger backtrack(BigInteger placements) {
    ChoicePoint point = points[depth - 1];
    point.stepsToRedo++;
    if (placements.signum() > 0) {
      point.placementsBelow = point.placementsBelow.add(placements);
    }
    if (point.nextBranch(partial)) {
      return null;
    }
    depth--;
    boolean useful = point.cacheable && (counting || point.placementsBelow.signum() == 0);
    if (useful && point.stepsToRedo >= STEPS_WORTH_REMEMBERING) {
      cache.remember(partial, point.placementsBelow, steps - point.stepsBefore);
    } else if (depth > 0) {
      points[depth - 1].stepsToRedo += point.stepsToRedo;
    }
    return point.placementsBelow;
  }

  private ChoicePoint push() {
    if (depth == points.length) {
      meter.claim((depth + 16L) * ChoicePoint.BYTES);
      points = Arrays.copyOf(points, 2 * depth + 16);
      for (int level = depth; level < points.length; level++) {
        points[level] = new ChoicePoint();
      }
    }
    ChoicePoint point = points[depth];
    point.open(partial, steps);
    point.swept = depth == 0 ? 0 : points[depth - 1].swept;
    depth++;
    return point;
  }

  /**
   * When the items left are equal and free of each other, any choice of the open options will do.
   */
  private boolean hasFormula() {
    int kind = options.kindOf(partial.nextOpen(0));
    int items = partial.itemsLeft();
    return items == 1
        || (partial.left[kind] == items
            && !options.domains.checker.relates(kind, kind)
            && !options.domains.isCounted(kind));
  }

  private BigInteger countByFormula() {
    int items = partial.itemsLeft();
    meter.descendTo(partial.placed() + items);
    return PlacementCounter.choose(partial.countOpen(0, options.size), items, meter);
  }
}
