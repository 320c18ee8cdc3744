package io.github.movewright.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Refusal;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.GameFactory;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SudokuTest {
  private static final Cell BLANK = new Cell(2, 0);

  private final Sudoku game = Sudoku.of(SudokuGrid.parse(Grids.CLASSIC));
  private final Presentation<SudokuGrid, SudokuMove> shown = game.presentation();

  @Test
  void passesTheLawsInEverySize() {
    for (GridShape shape : GridShape.ALL) {
      Sudoku sized = Sudoku.of(Grids.generated(shape.size, Difficulty.EASY, 1));
      laws(sized).checkRandomPlay(1, 2, 100 / shape.size);
    }
    assertThat(laws(Sudoku.of(SudokuGrid.parse("..34 .412 2143 4321"))).checkEveryState())
        .isEqualTo(5 * 5 * 5);
  }

  @Test
  void refusesWithACause() {
    assertThat(refusal("0,0=1")).isEqualTo(SudokuRefusal.GIVEN);
    assertThat(refusal("0,0=0")).isEqualTo(SudokuRefusal.GIVEN);
    assertThat(refusal("2,0=0")).isEqualTo(SudokuRefusal.NO_CHANGE);
    assertThat(refusal("2,0=10")).isEqualTo(SudokuRefusal.NO_SUCH_DIGIT);
    assertThat(refusal("2,0=-1")).isEqualTo(SudokuRefusal.NO_SUCH_DIGIT);
    assertThat(refusal("9,0=1")).isEqualTo(SudokuRefusal.OFF_GRID);
    assertThat(game.play(SudokuGrid.parse(Grids.CLASSIC_SOLVED), game.parse("2,0=1")).refusal())
        .contains(SudokuRefusal.GAME_OVER);
  }

  @Test
  void aClashIsAcceptedWithEventsAndAFullGridWithOneIsNotSolved() {
    Step<SudokuGrid> step = game.play(game.start(), SudokuMove.of(BLANK, 8));

    assertThat(step.events(Conflict.class)).containsExactly(new Conflict(new Cell(2, 2), BLANK));
    assertThat(game.status(SudokuGrid.parse(Grids.CLASSIC_SOLVED).with(BLANK, 8)))
        .isEqualTo(Status.playing());
  }

  @Test
  void misuseSaysWhatWasWrong() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sudoku.of(game.start().with(BLANK, 5)))
        .withMessage("the givens contradict each other: the 5s at 0,0 and 2,0 share a row");
    assertThatThrownBy(() -> game.status(SudokuGrid.empty(9))).hasMessageContaining("lacks givens");
    assertThatThrownBy(() -> game.parse("2,0")).hasMessageContaining("x,y=digit");
    assertThatThrownBy(() -> game.start().get(new Cell(9, 8)))
        .hasMessage("the cell 9,8 is outside the grid of 9 by 9");
    assertThatThrownBy(() -> game.start().with(BLANK, 10)).hasMessageContaining("from 1 to 9");
    assertThatThrownBy(() -> Sudoku.from(Settings.empty().with("size", 8)))
        .hasMessage("size must be 4, 6, 9 or 16, but is 8");
    assertThatThrownBy(() -> Sudoku.from(Settings.empty().with("difficulty", "evil")))
        .hasMessageContaining("easy, medium or hard");
    assertThatThrownBy(() -> Sudoku.from(Settings.empty().with("givens", "123")))
        .hasMessageStartingWith("givens: line 1");
  }

  @Test
  void aGeneratedStartIsWrittenOutAndLeadsBackThroughTheCatalogue() {
    Playable entry = Catalogue.find("sudoku").orElseThrow().playable();
    Sudoku made = (Sudoku) entry.create(Settings.empty().with("size", 6).with("seed", 5)).game();

    assertThat(made.start()).isEqualTo(Grids.generated(6, Difficulty.MEDIUM, 5));
    assertThat(made.settings().asMap()).isEqualTo(Map.of("givens", made.start().toString()));
    assertThat(entry.create(made.settings()).game()).isEqualTo(made);
  }

  @Test
  void oneOfSeveralPuzzlesHasToBeChosen() {
    Settings two = Settings.empty().with("givens", Grids.CLASSIC_SOLVED + "\n" + Grids.CLASSIC);

    assertThat(Sudoku.from(two.with("number", 2))).isEqualTo(game);
    assertThatThrownBy(() -> Sudoku.from(two)).hasMessageContaining("has 2 puzzles");
    assertThatThrownBy(() -> Sudoku.from(two.with("number", 3))).hasMessageContaining("1 to 2");
  }

  @Test
  void aSavedGameStillLoadsAndSavesAsItWas() throws IOException {
    String saved;
    try (InputStream bytes = SudokuTest.class.getResourceAsStream("mended.replay")) {
      saved = new String(Objects.requireNonNull(bytes).readAllBytes(), StandardCharsets.UTF_8);
    }
    Match<SudokuGrid, SudokuMove> match = MatchReader.of("sudoku", Sudoku::from).parse(saved);

    assertThat(match.status()).isEqualTo(Status.solved());
    assertThat(match.state()).hasToString("1234341221434321");
    assertThat(match.toText())
        .isEqualTo(
            saved
                .replace("replay 1", "replay 2")
                .replace("\nend ", "\ncheck 91128a38 solved\nend "));
    match.seekMove(1);
    assertThat(match.state().conflicts()).hasSize(3);
  }

  @Test
  void hintsGiveTheirReasons() {
    Advice<SudokuMove> first = game.hint(game.start()).orElseThrow();
    SudokuMove move = first.move();

    assertThat(SudokuGrid.parse(Grids.CLASSIC_SOLVED).get(move.cell())).isEqualTo(move.digit());
    assertThat(first.words()).contains("repeats no digit");
    assertThat(first.marks()).containsValues(Emphasis.REASON, Emphasis.CONTEXT);
    assertThat(hint(".... ..1. .1.. ....")).contains("is 1", "other places are ruled out");
    assertThat(hint(".".repeat(16))).contains("There are several solutions");
    assertThat(hint("12345678.........9" + ".".repeat(63))).startsWith("impossible");
  }

  @Test
  void aHintFindsAWrongEntryThatClashesWithNothing() {
    SudokuGrid astray = game.start().with(BLANK, 1);

    assertThat(astray.conflicts()).isEmpty();
    assertThat(game.hint(astray).orElseThrow().move()).isEqualTo(SudokuMove.of(BLANK, 0));
    assertThat(game.hint(astray).orElseThrow().words()).startsWith("Row 1 column 3 is wrong");
  }

  @Test
  void aHintSparesEntriesThatSuitAnotherSolution() {
    Sudoku open = Sudoku.of(SudokuGrid.empty(4));

    assertThat(open.hint(SudokuGrid.parse("4321 .... .... 4...")).orElseThrow().move())
        .hasToString("0,3=0");
  }

  @Test
  void cellsShowWhetherTheyAreGivenEnteredOrInConflict() {
    SudokuGrid grid = game.start().with(BLANK, 8).with(new Cell(3, 0), 6);
    Grid<Tile> tiles = shown.screen(shown.scene(grid)).panels().get(0).tiles();

    assertThat(tiles.get(0, 0).has(Emphasis.GIVEN)).isTrue();
    assertThat(tiles.get(3, 0).has(Emphasis.GIVEN)).isFalse();
    assertThat(tiles.get(3, 0).hasBorder(Direction.LEFT)).isTrue();
    assertThat(tiles.cells().filter(cell -> tiles.get(cell).has(Emphasis.CONFLICT)))
        .containsExactly(BLANK, new Cell(2, 2));
  }

  @Test
  void keysWriteEraseAndShowWhatFits() {
    Scene<SudokuGrid> scene = shown.scene(game.start()).withCursor(new Cursor(0, BLANK));

    Scene<SudokuGrid> written = scene.withMomentOf(shown.scene(game.start().with(BLANK, 4)));

    assertThat(shown.press(scene, Key.of('4')).move()).contains(SudokuMove.of(BLANK, 4));
    assertThat(shown.press(written, Key.DELETE).move()).contains(SudokuMove.of(BLANK, 0));
    assertThat(shown.screen(scene.with(shown.press(scene, Key.of('P')))).status())
        .containsExactly("Fits: 1 2 4");
  }

  @Test
  void aCellAndThenADigitOnThePadWritesIt() {
    Scene<SudokuGrid> onBlank = shown.scene(game.start()).withCursor(new Cursor(0, BLANK));
    Scene<SudokuGrid> onPad = onBlank.withCursor(new Cursor(1, new Cell(0, 1)));
    Scene<SudokuGrid> written = onPad.withMomentOf(shown.scene(game.start().with(BLANK, 4)));

    assertThat(shown.click(onBlank).move()).isEmpty();
    assertThat(shown.click(onPad).move()).contains(SudokuMove.of(BLANK, 4));
    assertThat(shown.screen(onPad.with(shown.click(onPad))).cursor())
        .contains(new Cursor(0, BLANK));
    assertThat(shown.click(written).move()).contains(SudokuMove.of(BLANK, 0));
  }

  @Test
  void pencilMarksAreNotedAndRubbedOutWithoutAMove() {
    Scene<SudokuGrid> scene = shown.scene(game.start()).withCursor(new Cursor(0, BLANK));
    for (char key : "N41929".toCharArray()) {
      assertThat(shown.press(scene, Key.of(key)).move()).isEmpty();
      scene = scene.with(shown.press(scene, Key.of(key)));
    }

    assertThat(shown.screen(scene.withTime(Duration.ofSeconds(65))).scores())
        .isEqualTo(Map.of("Filled", "30 of 81", "Time", "1:05"));
    assertThat(shown.screen(scene).status()).containsExactly("Pencil marks: 1 2 4");
    assertThat(shown.screen(scene).panels().get(0).tiles().get(BLANK).label())
        .isEqualTo("row 1 column 3, marked 1 2 4");
    assertThat(shown.screen(scene.with(shown.press(scene, Key.DELETE))).status())
        .contains("No conflicts");
    assertThat(shown.press(scene.withCursor(new Cursor(0, new Cell(0, 0))), Key.of('1')).message())
        .contains("empty cells");
  }

  @Test
  void aHexadecimalPuzzleKeepsItsSymbolsAndKeys() {
    Sudoku hex = Sudoku.from(Sudoku.of(SudokuGrid.parse("0F" + ".".repeat(254))).settings());
    Presentation<SudokuGrid, SudokuMove> large = hex.presentation();

    assertThat(hex.start().toString()).startsWith("0F.");
    assertThat(large.press(large.scene(hex.start()), Key.of('0')).move().map(SudokuMove::digit))
        .contains(16);
  }

  private static String hint(String givens) {
    Sudoku puzzle = Sudoku.of(SudokuGrid.parse(givens));
    Answer<Advice<SudokuMove>> answer = puzzle.hint(puzzle.start());
    return answer.found().map(Advice::words).orElse(answer.toString());
  }

  private Refusal refusal(String move) {
    return game.play(game.start(), game.parse(move)).refusal().orElseThrow();
  }

  private static Laws<SudokuGrid, SudokuMove> laws(Sudoku game) {
    return Laws.of(game)
        .neverStuck()
        .withCandidates(Stream.of("0,0=0", "3,3=1", "0,0=17", "-1,0=1").map(game::parse).toList())
        .withFactory(GameFactory.of(game.id(), Sudoku::from));
  }

  @Test
  void givensLeaveNothingToGenerate() {
    Settings given = Settings.empty().with("givens", Grids.CLASSIC);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sudoku.from(given.with("size", 4)))
        .withMessageStartingWith("size cannot be set");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sudoku.from(given.with("difficulty", "hard")))
        .withMessageStartingWith("difficulty cannot be set");
  }
}
