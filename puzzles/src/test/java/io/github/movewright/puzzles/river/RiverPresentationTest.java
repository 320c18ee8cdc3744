package io.github.movewright.puzzles.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import org.junit.jupiter.api.Test;

class RiverPresentationTest {
  private static final int NEAR = 0;
  private static final int BOAT = 1;

  /** Someone at the controls. */
  private static final class Hands<T> {
    final Presentation<Mooring<T>, BoatMove<T>> shown;
    Scene<Mooring<T>> scene;
    String message = "";

    Hands(River<T> river) {
      shown = Rivers.presentation(river);
      scene = shown.scene(shown.game().start());
    }

    Hands<T> press(int panel, int row, Key key) {
      scene = scene.withCursor(new Cursor(panel, new Cell(0, row)));
      return act(shown.press(scene, key));
    }

    Hands<T> click(int panel, int row) {
      return press(panel, row, Key.ENTER);
    }

    Hands<T> act(Action<BoatMove<T>> action) {
      message = action.message();
      scene = scene.with(action);
      action
          .move()
          .map(move -> shown.game().play(scene.state(), move))
          .ifPresent(
              step -> {
                if (step instanceof Step.Accepted<Mooring<T>> accepted) {
                  scene = shown.after(scene, accepted);
                } else {
                  message = step.refusal().orElseThrow().reason();
                }
              });
      return this;
    }

    Advice<BoatMove<T>> hint() {
      return shown.adviser().orElseThrow().advise(scene.state()).orElseThrow();
    }

    String followHints() {
      while (!shown.game().status(scene.state()).isOver()) {
        act(Action.play(hint().move()));
      }
      return status();
    }

    String status() {
      return shown.screen(scene).status().get(0);
    }
  }

  @Test
  void clicksBoardLeaveAndCastOffAndARefusalShowsItsRule() {
    Hands<?> hands =
        new Hands<>(Rivers.wolfGoatCabbage()).click(NEAR, 0).click(NEAR, 3).click(BOAT, 4);
    assertThat(hands.message)
        .isEqualTo("Refused: the wolf would eat the goat (near bank: wolf, goat)");
    assertThat(hands.hint().words()).isEqualTo("take farmer, goat to the far bank");

    hands.click(BOAT, 3).click(NEAR, 2).press(NEAR, 0, Key.of('c'));
    assertThat(hands.scene.state().banks()).hasToString("wolf, cabbage | farmer, goat (boat)");
    assertThat(hands.status()).isEqualTo("Crossings: 1 (fewest possible: 7)");
    assertThat(hands.click(NEAR, 1).message).isEqualTo("The boat is at the far bank.");
  }

  @Test
  void hintsLeadToTheBestSolution() {
    assertThat(new Hands<>(Rivers.family()).followHints())
        .isEqualTo("Crossings: 17 (fewest possible: 17)");
    assertThat(new Hands<>(Rivers.bridge(1, 2, 5, 10)).followHints())
        .isEqualTo("Crossings: 5, cost: 17 (least possible: 17)");
    assertThat(new Hands<>(Rivers.missionaries(4, 4, 2)).status())
        .endsWith("(there is no solution)");
  }

  @Test
  void thoseWhoMayNotSitAloneArePickedAndBoardTogether() {
    River<String> timid =
        River.builder(Group.<String>empty().plus("lamb", 20))
            .seats(3)
            .boat("never alone", g -> g.size() > 1)
            .build();
    Hands<String> hands = new Hands<>(timid);

    assertThat(hands.click(NEAR, 0).message).isEqualTo("never alone");
    hands.press(NEAR, 0, Key.of('p')).press(NEAR, 0, Key.of('p'));
    assertThat(hands.shown.screen(hands.scene).toString()).contains("20 lamb (2 picked)");
    assertThat(hands.click(NEAR, 0).scene.state().aboard()).hasToString("2 lamb");
    assertThat(hands.shown.screen(hands.scene).toString()).doesNotContain("picked");
  }

  @Test
  void withAnIslandTheCursorSaysWhereToGo() {
    Hands<?> hands = new Hands<>(Rivers.couples(2, 2, River.DirectTrips.ALLOWED)).click(NEAR, 1);

    assertThat(hands.press(NEAR, 0, Key.of('c')).message).startsWith("Move the cursor");
    assertThat(hands.press(2, 0, Key.of('c')).scene.state().banks().toString())
        .contains("| wife 1 (boat) |");
  }
}
