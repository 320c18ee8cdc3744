package io.github.movewright.player.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusViewTest {
  @ParameterizedTest
  @CsvSource({"170, East", "230, South"})
  void thePictureAloneDecidesWhereTheWordsGo(int width, String side) throws Exception {
    Screen quiet =
        Screen.of(
            Panel.of(1, 1, cell -> Tile.empty()).withPicture(width, 100, Picture.circle(0, 0, 1)));

    assertThat(WindowRobot.onSwing(() -> sideOfWords(quiet))).isEqualTo(side);
    assertThat(WindowRobot.onSwing(() -> sideOfWords(quiet.withLog(List.of("a move")))))
        .isEqualTo(side);
  }

  private static Object sideOfWords(Screen screen) {
    StatusView view = new StatusView(new BoardView(screen));
    view.arrange(screen);
    JComponent whole = view.component();
    return ((BorderLayout) whole.getLayout()).getConstraints(whole.getComponent(1));
  }
}
