package io.github.movewright.control;

import static io.github.movewright.view.Pointer.Kind.DOWN;
import static io.github.movewright.view.Pointer.Kind.MOVE;
import static io.github.movewright.view.Pointer.Kind.TOUCH;
import static io.github.movewright.view.Pointer.Kind.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A finger or a mouse in a game that is steered by the arrow keys. A cell is 100 pixels wide. */
class SwipesTest {
  private final List<Key> pressed = new ArrayList<>();
  private Driver player = steering(new Stairs(9));

  private Driver steering(Game<Integer, Integer> game) {
    PresentationBuilder<Integer, Integer> looks =
        Presentation.builder(game, scene -> Display.BLANK);
    for (Key key : List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE)) {
      looks.key(
          key,
          "steer",
          scene -> {
            pressed.add(key);
            return Action.choose("steered", 1);
          });
    }
    return new Driver(looks.tap(Key.SPACE).repeating(Key.LEFT, Key.RIGHT, Key.DOWN).build());
  }

  /**
   * Returns the keys that a path stands for, given as pairs of pixels right of and below its start.
   */
  private List<Key> trace(Pointer.Kind press, int... path) {
    pressed.clear();
    point(press, 0, 0);
    for (int at = 0; at < path.length; at += 2) {
      point(at + 2 < path.length ? MOVE : UP, path[at], path[at + 1]);
    }
    return List.copyOf(pressed);
  }

  private void point(Pointer.Kind kind, int right, int down) {
    Optional<Cursor> cell = Optional.of(new Cursor(0, new Cell(0, 0)));
    player.controller.point(new Pointer(kind, cell, 500 + right, 700 + down, 100));
  }

  @Test
  void aSwipeIsOneArrowAndAShortOneIsATap() {
    for (Pointer.Kind press : List.of(TOUCH, DOWN)) {
      assertThat(trace(press, -300, 20)).containsExactly(Key.LEFT);
      assertThat(trace(press, 24, -5)).containsExactly(Key.RIGHT);
      assertThat(trace(press, 5, -30)).containsExactly(Key.UP);
      assertThat(trace(press, -5, 30)).containsExactly(Key.DOWN);
      assertThat(trace(press, 23, 0)).containsExactly(Key.SPACE);
      assertThat(trace(press, 0, 0)).containsExactly(Key.SPACE);
    }
  }

  @Test
  void againstTheClockAnArrowThatRepeatsIsPressedForEachCellCrossed() {
    player = steering(new Runner());
    assertThat(trace(TOUCH, 270, 0)).containsExactly(Key.RIGHT, Key.RIGHT, Key.RIGHT);
    assertThat(trace(TOUCH, 0, 170, 0, 250, 0, 270)).containsExactly(Key.DOWN, Key.DOWN, Key.DOWN);
    assertThat(trace(TOUCH, 0, -300)).containsExactly(Key.UP);
    assertThat(trace(TOUCH, -170, 0, -150, 0, -130, 0))
        .containsExactly(Key.LEFT, Key.LEFT, Key.RIGHT);
  }

  @Test
  void aHandThatDriftsSidewaysStepsOnlyAlongItsWay() {
    player = steering(new Runner());
    assertThat(trace(TOUCH, 100, 40, 200, 80, 200, 120)).containsExactly(Key.RIGHT, Key.RIGHT);
    assertThat(trace(TOUCH, 40, 100, 80, 200, 120, 200)).containsExactly(Key.DOWN, Key.DOWN);
  }

  @Test
  void aTapInAReplayDoesNotPauseIt() {
    player = new Driver(new Runner().looks().tap(Key.SPACE).build());
    trace(TOUCH, 0, 0);
    player.pass(500);
    player.run(Command.REPLAY);
    trace(TOUCH, 0, 0);
    assertThat(player.display().paused()).isFalse();
  }
}
