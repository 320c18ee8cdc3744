package io.github.movewright.puzzles.inarow;

import static io.github.movewright.puzzles.inarow.Boards.after;
import static io.github.movewright.puzzles.inarow.Boards.cells;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Playable;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InARowPresentationTest {
  private static final InARow GAME = InARow.ticTacToe();
  private static final Presentation<Board, Cell> SHOWN = GAME.presentation();

  @Test
  void theKeysPlaceAMarkUnderTheCursor() {
    Scene<Board> scene = SHOWN.scene(GAME.start());

    scene = scene.with(SHOWN.press(scene, Key.RIGHT));

    assertThat(SHOWN.press(scene, Key.ENTER).move()).contains(new Cell(2, 1));
  }

  @Test
  void aClickOnTheListOfMovesDoesNothing() {
    try (Controller controller = Controller.builder(Playable.of(SHOWN)).build()) {
      Screen before = controller.screen();

      controller.click(new Cursor(1, new Cell(0, 0)));

      assertThat(controller.screen()).isEqualTo(before);
    }
    assertThat(
            SHOWN.click(SHOWN.scene(GAME.start()).withCursor(new Cursor(1, new Cell(0, 0)))).move())
        .isEmpty();
  }

  @Test
  void plainTextShowsTheCursorAmongStones() {
    Presentation<Board, Cell> shown = InARow.fiveInARow().presentation();

    assertThat(shown.screen(shown.scene(shown.game().start())).toString())
        .contains(" 8│ · · · · · · ·[·]· · · · · · · │");
  }

  @Test
  void anEasyComputerLeavesTheHintsAtTheirBest() {
    Playable game = Catalogue.find("tic-tac-toe").orElseThrow().playable();
    try (Controller easy = Controller.builder(game).build()) {
      easy.run(Command.HINT);
      easy.advance(10);

      assertThat(easy.title()).contains("Easy");
      assertThat(easy.message()).contains("which holds the draw");
    }
  }

  @Test
  void theLastMoveIsMarkedAndAllAreListedAsTheEdgesNameThem() {
    Screen screen = screenAfter("1,1 0,2 2,0");

    assertThat(tiles(screen).differences(tiles(screenAfter("1,1 0,2"))))
        .isEqualTo(cells("2,0 0,2"));
    assertThat(tiles(screen).get(2, 0).label()).isEqualTo("C3, the last move");
    assertThat(screen.panels().get(0).columnNames()).containsExactly("A", "B", "C");
    assertThat(screen.panels().get(0).rowNames()).containsExactly("3", "2", "1");
    assertThat(screen.status()).containsExactly("Player 2 to move");
    assertThat(sheet(screen)).containsExactly("Player 1", "Player 2", "1. B2 A1", "2. C3");
  }

  @Test
  void againstTheComputerTheSidesAreYouAndIt() {
    Presentation<Board, Cell> against = SHOWN.toBuilder().computer(2).build();
    Screen screen = against.screen(against.scene(GAME.start()));

    assertThat(sheet(screen)).containsExactly("You", "Computer");
    assertThat(screen.status()).contains("Your move");
  }

  @Test
  void aLongGameListsItsLatestMovesAndAWideBoardHasDoubleLetters() {
    InARow wide = InARow.of(40, 1, 5);
    Presentation<Board, Cell> shown = wide.presentation();
    Scene<Board> scene = shown.scene(wide.start());
    for (int x = 0; x < 27; x++) {
      Step<Board> step = wide.play(scene.state(), new Cell(x, 0));
      scene = shown.after(scene, Step.to(step.orElseThrow(), step.events()));
    }

    assertThat(sheet(shown.screen(scene))).hasSize(14).contains("3. E1 F1").endsWith("14. AA1");
  }

  @Test
  void theEndShowsTheRunAndTheWinner() {
    Screen screen = screenAfter("0,0 0,1 1,0 1,1 2,0");

    assertThat(tiles(screen).cells().filter(cell -> tiles(screen).get(cell).has(Emphasis.WINNING)))
        .isEqualTo(cells("0,0 1,0 2,0"));
    assertThat(screen.notice()).isEqualTo("Player 1 has won!");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0,0 0,1 1,0 1,1 | play C3, which leads to a win",
        "0,0 1,1 1,0     | play C3, which holds the draw",
        "0,0 1,0 1,1     | play C1, though the other side can win"
      })
  void aHintSaysWhatIsProved(String moves, String words) {
    assertThat(SHOWN.adviser().orElseThrow().advise(after(GAME, moves)).orElseThrow().words())
        .isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource({"none, false, false", "1, true, false", "O, false, true", "both, true, true"})
  void eitherSideCanBeTheComputer(String setting, boolean first, boolean second) {
    Presentation<?, ?> shown = create("tic-tac-toe", Settings.empty().with("computer", setting));

    assertThat(List.of(shown.isComputer(1), shown.isComputer(2))).containsExactly(first, second);
    assertThat(shown.game()).isEqualTo(GAME);
  }

  @ParameterizedTest
  @CsvSource({"computer, 3", "effort, 0", "seed, x", "colour, red"})
  void namesABadOption(String name, String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> create("five-in-a-row", Settings.empty().with(name, value)))
        .withMessageContaining(name);
  }

  @Test
  void theSeedAloneFixesTheComputersGame() {
    assertThat(lastBoard(1)).isEqualTo(lastBoard(1)).isNotEqualTo(lastBoard(2));
  }

  @Test
  void aSavedFileStillLoadsAndPlaysOn() throws IOException {
    Match<Board, Cell> match = MatchReader.of("five-in-a-row", InARow::from).parse(savedFile());

    assertThat(match.game()).isEqualTo(Boards.exact(InARow.of(9, 7, 4)));
    assertThat(match.status()).isEqualTo(Status.turnOf(2));
    assertThat(match.state())
        .hasToString("........./.....O.../....OX.../...OXX.../..X....../........./.........");
    assertThat(MatchReader.of(Catalogue.factories()).parse(match.toText()).state())
        .isEqualTo(match.state());
    match.play(new Cell(6, 0));
    assertThat(match.status()).isEqualTo(Status.wonBy(2));
  }

  @Test
  void aFileCannotAskForAHugeBoard() throws IOException {
    String huge = savedFile().replace("width 9", "width 2000000000");

    assertThatThrownBy(() -> MatchReader.of(Catalogue.factories()).parse(huge))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContaining("width must be a whole number from 1 to 200");
  }

  private static String savedFile() throws IOException {
    try (InputStream file = InARow.class.getResourceAsStream("exactly-four.replay")) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }

  private static Object lastBoard(long seed) {
    return selfPlay(
        create("five-in-a-row", Settings.empty().with("seed", seed).with("effort", 200)));
  }

  private static <S, M> S selfPlay(Presentation<S, M> shown) {
    Match<S, M> match = Match.of(shown.game());
    while (!match.status().isOver()) {
      match
          .play(shown.adviser().orElseThrow().advise(match.state()).orElseThrow().move())
          .orElseThrow();
    }
    return match.state();
  }

  private static Presentation<?, ?> create(String id, Settings settings) {
    return Catalogue.find(id).orElseThrow().playable().create(settings);
  }

  private static Screen screenAfter(String moves) {
    Scene<Board> scene = SHOWN.scene(GAME.start());
    for (Cell cell : cells(moves)) {
      Step<Board> step = GAME.play(scene.state(), cell);
      scene = SHOWN.after(scene, Step.to(step.orElseThrow(), step.events()));
    }
    return SHOWN.screen(scene);
  }

  private static List<String> sheet(Screen screen) {
    Grid<Tile> lines = screen.panels().get(1).tiles();
    return lines
        .cells()
        .map(cell -> lines.get(cell).label().strip())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static Grid<Tile> tiles(Screen screen) {
    return screen.panels().get(0).tiles();
  }
}
