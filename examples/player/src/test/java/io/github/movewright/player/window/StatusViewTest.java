package io.github.movewright.player.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Controller;
import io.github.movewright.control.Playable;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class StatusViewTest {
  @Test
  void theBoardStaysWhereItIsWhenItsLogGetsALine() throws Exception {
    Screen quiet = Screen.of(Panel.of(4, 4, cell -> Tile.empty()));
    Rectangle before = WindowRobot.onSwing(() -> placeOfBoard(quiet));
    assertThat(before.width).isBetween(500, 700);
    assertThat(WindowRobot.onSwing(() -> placeOfBoard(quiet.withLog(List.of("a move")))))
        .isEqualTo(before);
  }

  private static Rectangle placeOfBoard(Screen screen) {
    BoardView board = new BoardView(screen);
    StatusView view = new StatusView(board, new CardView(command -> {}, new JPanel()));
    view.setSize(1120, 640);
    view.show(
        Controller.builder(
                Playable.of(Presentation.builder(InARow.ticTacToe(), scene -> screen).build()))
            .build()
            .display(),
        true);
    return board.getBounds();
  }
}
