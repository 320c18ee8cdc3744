package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import java.util.List;
import org.junit.jupiter.api.Test;

class TetrominoPresentationTest {
  private final Tetromino game = Tetromino.random(7);
  private final Presentation<TetrominoState, Move> shown = game.presentation();
  private final Scene<TetrominoState> start = shown.scene(game.start());

  @Test
  void everyMoveHasAKeyAndOnlyShiftsRepeat() {
    assertThat(shown.keys().stream().map(key -> shown.press(start, key).move().orElseThrow()))
        .containsOnly(Move.values());
    assertThat(shown.keys().stream().filter(shown::repeats))
        .containsExactly(Key.LEFT, Key.RIGHT, Key.DOWN);
  }

  @Test
  void aKeyHeldAgainstTheWallDoesNothing() {
    TetrominoState state = game.start();
    while (game.moves(state).contains(Move.LEFT)) {
      state = game.play(state, Move.LEFT).orElseThrow();
    }

    assertThat(shown.press(shown.scene(state), Key.LEFT).move()).isEmpty();
  }

  @Test
  void showsTheGhostWhereADropEndsAndDimsAHeldPiece() {
    TetrominoState state = game.play(game.start(), Move.HOLD).orElseThrow();
    Field.Settled dropped = game.play(state, Move.HARD_DROP).events(Field.Settled.class).get(0);

    Screen screen = shown.screen(shown.scene(state));

    assertThat(cellsWith(screen.panels().get(1), Emphasis.GHOST))
        .isEqualTo(dropped.piece().cells());
    assertThat(cellsWith(screen.panels().get(0), Emphasis.DIMMED)).hasSize(4);
    assertThat(screen.scores()).hasToString("{Score=0, Lines=0, Level=1}");
  }

  @Test
  void aHintGivesTheWholePlan() {
    Advice<Move> advice = shown.adviser().orElseThrow().advise(game.start()).orElseThrow();

    assertThat(advice.move()).isEqualTo(TetrominoBot.of(game).plan(game.start()).get(0));
    assertThat(advice.words())
        .matches("((hold|turn|turn back|move left|move right)( twice| \\d times)?, )+drop");
  }

  @Test
  void thereIsAHintWhenThePlanWaitsForGravity() {
    Tetromino seeded = Tetromino.random(1);
    var adviser = seeded.presentation().adviser().orElseThrow();
    TetrominoState state = seeded.start();

    for (int tick = 0; tick < 2500; tick++) {
      Move move = adviser.advise(state).orElseThrow().move();
      state = seeded.tick(seeded.play(state, move).orElseThrow()).state();
    }

    assertThat(seeded.status(state).isOver()).isFalse();
  }

  @Test
  void theCatalogueHasTheSameDefaults() {
    assertThat(Catalogue.find("tetromino").orElseThrow().playable().defaults())
        .isEqualTo(Tetromino.from(Settings.empty()).settings());
  }

  private static List<Cell> cellsWith(Panel panel, Emphasis emphasis) {
    return panel.tiles().cells().filter(cell -> panel.tiles().get(cell).has(emphasis)).toList();
  }
}
