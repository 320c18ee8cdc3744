package io.github.movewright.control.internal.play;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Presentation;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * One press, from down to up, which turns out to be a click, a long press, a drag, a stroke of
 * paint or a swipe. A button clicks as it goes down. A finger clicks as it lifts, since until then
 * it may become any of the others.
 */
public final class Press {
  private static final int PIXELS_OF_TREMOR = 10;
  private static final int PIXELS_OF_A_SWIPE = 24;
  private static final int MILLIS_OF_A_LONG_PRESS = 450;
  // A stall must not turn a tap into a long press.
  private static final int LONGEST_STEP = 120;
  // Above a half, so that a finger on the line between two cells does not go to and fro.
  private static final double CELLS_TO_A_STEP = 0.6;

  private enum Use {
    UNKNOWN,
    DRAG,
    PAINT,
    SWIPE,
    NONE
  }

  private final Pointer start;
  private final MatchPlay<?, ?> inPlay;
  private final MatchInput<?, ?> input;
  private final Presentation<?, ?> looks;
  private final Set<Cell> painted = new HashSet<>();
  private Use use = Use.UNKNOWN;
  private boolean hasActed;
  private long rested;
  private Cell brush = new Cell(0, 0);
  private double steppedX;
  private double steppedY;

  /** Begins a press, which may act at once. */
  public Press(Pointer start, MatchInput<?, ?> input) {
    this.start = start;
    this.input = input;
    inPlay = input.inPlay;
    looks = inPlay.play.presentation();
    steppedX = start.x();
    steppedY = start.y();
    if (start.kind() == Pointer.Kind.SECOND) {
      hasActed = start.cursor().filter(input::secondClick).isPresent();
      if (!hasActed) {
        use = Use.NONE;
        input.letGo();
      }
    } else if (!isTouch()
        && looks.tap().isEmpty()
        && start.cursor().filter(input::isPicked).isEmpty()) {
      // On a picked piece the click waits until the button comes up, since it would let go of the
      // piece that the player may be about to drag.
      click();
    }
  }

  /** Acts on a later event. Any but a move ends the press, which then does nothing more. */
  public void follow(Pointer pointer) {
    if (pointer.kind() == Pointer.Kind.MOVE) {
      move(pointer);
    } else if (pointer.kind() == Pointer.Kind.UP) {
      end(pointer);
    } else {
      cancel();
    }
  }

  /** Ends the press with no effect, unless its match is the one that faces the player. */
  public void keepTo(Optional<MatchPlay<?, ?>> facing) {
    if (!facing.equals(Optional.of(inPlay))) {
      cancel();
    }
  }

  /** Lets time pass, in which a finger that rests may become a long press. */
  public void pass(long millis) {
    boolean wasShort = rested < MILLIS_OF_A_LONG_PRESS;
    rested += Math.min(millis, LONGEST_STEP);
    if (isTouch() && use == Use.UNKNOWN && wasShort && rested >= MILLIS_OF_A_LONG_PRESS) {
      hasActed = start.cursor().filter(input::secondClick).isPresent();
    }
  }

  private void move(Pointer to) {
    if (use == Use.UNKNOWN
        && Math.max(Math.abs(to.x() - start.x()), Math.abs(to.y() - start.y()))
            >= PIXELS_OF_TREMOR) {
      use = useOfMoving(to);
    }
    if (use == Use.DRAG && !drag(to)) {
      use = Use.NONE;
    } else if (use == Use.PAINT) {
      to.cursor().ifPresent(this::paintTo);
    } else if (use == Use.SWIPE) {
      step(to);
    }
  }

  private void end(Pointer at) {
    move(at);
    double right = at.x() - start.x();
    double down = at.y() - start.y();
    boolean isShort = Math.max(Math.abs(right), Math.abs(down)) < PIXELS_OF_A_SWIPE;
    Use was = use;
    use = Use.NONE;
    if (was == Use.DRAG) {
      at.cursor().ifPresentOrElse(input::drop, input::letGo);
    } else if (!hasActed && (was == Use.UNKNOWN || (was == Use.SWIPE && isShort))) {
      click();
    } else if (!hasActed && was == Use.SWIPE) {
      input.press(arrow(right, down));
    }
  }

  private void cancel() {
    if (use == Use.DRAG) {
      input.letGo();
    }
    use = Use.NONE;
  }

  private boolean isTouch() {
    return start.kind() == Pointer.Kind.TOUCH;
  }

  private void click() {
    hasActed = true;
    looks
        .tap()
        .filter(any -> inPlay.replay().isEmpty())
        .ifPresentOrElse(input::press, () -> start.cursor().ifPresent(input::click));
  }

  private Use useOfMoving(Pointer to) {
    if (start.kind() != Pointer.Kind.SECOND && drag(to)) {
      return Use.DRAG;
    }
    if (looks.paints() && start.cursor().isPresent()) {
      if (!hasActed) {
        click();
      }
      brush = start.cursor().get().cell();
      painted.add(brush);
      return Use.PAINT;
    }
    boolean isSteered = inPlay.screen().cursor().isEmpty();
    if (isSteered && !isTouch()) {
      // The click at the start did nothing in a game with no cursor, so this may still be a swipe.
      hasActed = false;
    }
    return hasActed ? Use.NONE : Use.SWIPE;
  }

  private boolean drag(Pointer to) {
    double right = (to.x() - start.x()) / start.cellSize();
    double down = (to.y() - start.y()) / start.cellSize();
    return start.cursor().filter(from -> input.drag(from, right, down, to.cursor())).isPresent();
  }

  /** A quick hand skips cells, so this paints the straight line from the last one. */
  private void paintTo(Cursor to) {
    Cursor first = start.cursor().orElseThrow();
    if (to.panel() != first.panel()) {
      return;
    }
    int right = to.cell().x() - brush.x();
    int down = to.cell().y() - brush.y();
    // In a picture, cells that are neighbours on the screen need not be so in the grid.
    boolean isGrid = !inPlay.screen().panels().get(first.panel()).hasPicture();
    int steps = isGrid ? Math.max(Math.abs(right), Math.abs(down)) : 1;
    for (int step = 1; step <= steps; step++) {
      Cell cell =
          brush.plus(
              Math.round((float) right * step / steps), Math.round((float) down * step / steps));
      if (painted.add(cell)) {
        input.paint(first, new Cursor(first.panel(), cell));
      }
    }
    brush = to.cell();
  }

  /** Presses an arrow that repeats once for each cell that the pointer has crossed. */
  private void step(Pointer to) {
    double right = to.x() - steppedX;
    double down = to.y() - steppedY;
    Key arrow = arrow(right, down);
    boolean across = Math.abs(right) > Math.abs(down);
    double cells = Math.abs(across ? right : down) / start.cellSize();
    if (cells < CELLS_TO_A_STEP || !looks.repeats(arrow) || !inPlay.isAgainstTheClock()) {
      return;
    }
    int steps = (int) (cells + 1 - CELLS_TO_A_STEP);
    // What the hand has drifted sideways is forgotten at each step.
    steppedX = across ? steppedX + Math.signum(right) * steps * start.cellSize() : to.x();
    steppedY = across ? to.y() : steppedY + Math.signum(down) * steps * start.cellSize();
    hasActed = true;
    for (int step = 0; step < steps; step++) {
      input.press(arrow);
    }
  }

  private static Key arrow(double right, double down) {
    if (Math.abs(right) > Math.abs(down)) {
      return right < 0 ? Key.LEFT : Key.RIGHT;
    }
    return down < 0 ? Key.UP : Key.DOWN;
  }
}
