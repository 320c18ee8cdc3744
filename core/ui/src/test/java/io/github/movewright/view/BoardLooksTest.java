package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tiles that are no part of the board, and the marks of a hint. */
class BoardLooksTest {
  private static final Grid<Character> CROSS = Grid.parse("3..\n.2.\n...");

  private record Counting() implements Game<Integer, Cell> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Cell> moves(Integer count) {
      return CROSS.cells().toList();
    }

    @Override
    public Step<Integer> play(Integer count, Cell cell) {
      return Step.to(count + 1);
    }

    @Override
    public Status status(Integer count) {
      return Status.playing();
    }
  }

  private final Presentation<Integer, Cell> shown =
      Presentation.builder(new Counting(), scene -> Screen.of(Panel.of(3, 3, BoardLooksTest::tile)))
          .click("count", scene -> Action.play(scene.cell()))
          .build();

  private static Tile tile(Cell cell) {
    return CROSS.get(cell) == '.' ? Tile.empty() : Tile.of("" + CROSS.get(cell)).offBoard();
  }

  private static Cursor at(int x, int y) {
    return new Cursor(0, new Cell(x, y));
  }

  @Test
  void theCursorAndClicksPassOverWhatIsOffTheBoard() {
    Scene<Integer> scene = shown.scene(0);
    ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);
    renderer.show(shown.screen(scene), 640, 640, 0);

    assertThat(scene.cell()).isEqualTo(new Cell(1, 0));
    assertThat(scene.with(shown.press(scene, Key.LEFT)).cell()).isEqualTo(new Cell(1, 0));
    assertThat(scene.with(shown.press(scene, Key.DOWN)).cell()).isEqualTo(new Cell(1, 2));
    assertThat(renderer.cursorAt(320, 320)).isEmpty();
    assertThat(renderer.cursorAt(320, 520)).contains(at(1, 2));
  }

  @Test
  void aHintStaysWhileTheCursorMovesAndGoesWithTheState() {
    Advice<Cell> advice =
        Advice.of(new Cell(2, 2))
            .withCursor(at(2, 2))
            .withMarks(Emphasis.REASON, List.of(at(0, 0), at(7, 7), new Cursor(4, new Cell(0, 0))));
    Scene<Integer> hinted = shown.scene(0).withHint(advice);
    Scene<Integer> looking = hinted.with(shown.press(hinted, Key.UP));

    assertThat(shown.screen(looking).toString()).contains("(3)", "[·]", "?·?");
    assertThat(looking.withMomentOf(shown.scene(0)).hint()).contains(advice);
    assertThat(shown.screen(looking.withMomentOf(shown.scene(1))).toString())
        .doesNotContain("(", "?");
    assertThat(shown.screen(looking.withReplay(true)).toString()).doesNotContain("(", "?");
  }
}
