package io.github.movewright.pencil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.laws.Laws;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogicGameTest {
  private static final List<Cell> ROW = Grid.filled(3, 1, 0).cells().toList();

  private record Guest(String name) {}

  /** A player at a screen, who plays what a key or a click asks for. */
  private static final class Hand<S, V> {
    final Presentation<Map<S, V>, LogicMove<S, V>> shown;
    Scene<Map<S, V>> scene;

    Hand(LogicPuzzle.Builder<S, V> rules) {
      shown = LogicGame.of("test", rules.build()).presentation();
      scene = shown.scene(Map.of());
    }

    void click(int panel, int x, int y) {
      scene = scene.withCursor(new Cursor(panel, new Cell(x, y)));
      act(shown.click(scene));
    }

    void act(Action<LogicMove<S, V>> action) {
      scene = scene.with(action);
      if (action.move().map(move -> shown.game().play(scene.state(), move)).orElse(null)
          instanceof Step.Accepted<Map<S, V>> step) {
        scene = shown.after(scene, step);
      }
    }

    Advice<LogicMove<S, V>> hint() {
      return shown.adviser().orElseThrow().advise(scene.state()).orElseThrow();
    }

    Grid<Tile> tiles() {
      return shown.screen(scene).panels().get(0).tiles();
    }
  }

  private static LogicPuzzle.Builder<Cell, Integer> rising() {
    return LogicPuzzle.builder(ROW, List.of(1, 2, 3))
        .different("no digit repeats", ROW)
        .rule(
            "the digits rise",
            ROW,
            digits -> digits.get(0) < digits.get(1) && digits.get(1) < digits.get(2))
        .asClue(new Cell(-1, 0), "up");
  }

  @Test
  void keepsTheLawsInEveryState() {
    LogicGame<Cell, Integer> game = LogicGame.of("rising", rising().given(ROW.get(0), 1).build());
    List<LogicMove<Cell, Integer>> odd =
        List.of(
            LogicMove.of(ROW.get(0), 2),
            LogicMove.of(ROW.get(1), 4),
            LogicMove.of(new Cell(3, 0), 1));

    assertThat(Laws.of(game).withCandidates(odd).neverStuck().checkEveryState()).isEqualTo(4 * 4);
  }

  @Test
  void spotsOfAnyTypeAreSavedAndOpenOnlyWithTheSamePuzzle() throws Exception {
    List<Guest> guests = List.of(new Guest("Ann"), new Guest("Bo"));
    LogicPuzzle.Builder<Guest, String> rules =
        LogicPuzzle.builder(guests, List.of("tea", "a=b", "milk")).different("all differ", guests);
    LogicGame<Guest, String> game = LogicGame.of("drinks", rules.build());
    Match<Map<Guest, String>, LogicMove<Guest, String>> match = Match.of(game);
    match.play(LogicMove.of(guests.get(0), "tea"));
    match.play(new LogicMove<>(guests.get(0), Optional.empty()));
    match.play(LogicMove.of(guests.get(1), "a=b"));
    LogicGame<Guest, String> other =
        LogicGame.of("drinks", rules.given(guests.get(0), "milk").build());

    assertThat(MatchReader.of(game).parse(match.toText()).state())
        .isEqualTo(Map.of(guests.get(1), "a=b"));
    assertThatThrownBy(() -> MatchReader.of(other).parse(match.toText()))
        .hasMessageContaining("puzzle");
    assertThatThrownBy(() -> game.parse("Guest[name=Cy]=tea"))
        .hasMessageContaining("Guest[name=Ann]=tea");
  }

  @Test
  void aListOfSpotsIsSolvedByItsPad() {
    List<String> guests = List.of("Ann", "Bo");
    Hand<String, String> hand =
        new Hand<>(
            LogicPuzzle.builder(guests, List.of("tea", "juice", "milk"))
                .different("all differ", guests));
    hand.click(0, 0, 0);
    hand.click(1, 0, 2);
    hand.click(0, 0, 1);
    hand.click(1, 0, 1);

    assertThat(hand.scene.status().isSolved()).isTrue();
    assertThat(hand.shown.screen(hand.scene).toString()).contains("Ann: milk", "Bo: juice");
  }

  @Test
  void aClickCyclesWithTheBlankValueLast() {
    Hand<Cell, Boolean> hand =
        new Hand<>(
            LogicPuzzle.builder(ROW, List.of(false, true))
                .blank(false)
                .exactly("two are shaded", 2, true, ROW));
    hand.click(0, 1, 0);
    assertThat(hand.scene.state()).isEqualTo(Map.of(ROW.get(1), true));
    hand.click(0, 1, 0);
    assertThat(hand.scene.state()).isEqualTo(Map.of(ROW.get(1), false));
    hand.click(0, 1, 0);
    assertThat(hand.scene.state()).isEmpty();
  }

  @Test
  void aClueOnAnEdgeShowsInHintsAndConflicts() {
    Hand<Cell, Integer> hand = new Hand<>(rising());
    Cursor clue = new Cursor(0, new Cell(0, 0));

    assertThat(hand.tiles().get(clue.cell()).isOffBoard()).isTrue();
    assertThat(hand.hint().marks()).containsEntry(clue, Emphasis.REASON);
    hand.click(0, 1, 0);
    hand.act(hand.shown.press(hand.scene, Key.of('3')));
    assertThat(hand.scene.state()).isEqualTo(Map.of(ROW.get(0), 3));
    assertThat(hand.tiles().get(clue.cell()).has(Emphasis.CONFLICT)).isTrue();
    assertThat(hand.shown.screen(hand.scene).status()).contains("Broken: the digits rise");
    assertThat(hand.hint().move()).isEqualTo(new LogicMove<>(ROW.get(0), Optional.empty()));
  }

  @Test
  void eachWordOfAClueOnAnEdgeGetsACell() {
    LogicPuzzle.Builder<Cell, Boolean> rules = LogicPuzzle.builder(ROW, List.of(false, true));
    rules.exactly("two", 2, true, ROW).asClue(new Cell(-1, 0), "1 2");
    rules.atMost("two", 2, true, ROW).asClue(new Cell(3, 0), "3 4");

    assertThat(new Hand<>(rules).tiles().map(Tile::glyph)).hasToString("[1 2    3 4]");
  }

  @Test
  void hintsFinishAPuzzleWithSeveralSolutions() {
    Hand<Cell, Integer> hand =
        new Hand<>(LogicPuzzle.builder(ROW, List.of(1, 2, 3)).different("no digit repeats", ROW));

    assertThat(hand.hint().words()).contains("There are several solutions");
    for (int step = 0; step < ROW.size(); step++) {
      hand.act(Action.play(hand.hint().move()));
    }
    assertThat(hand.scene.state().values()).containsExactlyInAnyOrder(1, 2, 3);
  }

  @Test
  void everyOneOfManyValuesHasItsOwnPencilMark() {
    List<Integer> values = IntStream.range(0, 64).boxed().toList();
    Hand<Cell, Integer> hand = new Hand<>(LogicPuzzle.builder(ROW, values));
    hand.click(0, 0, 0);
    hand.click(1, 0, 8);
    for (int value : List.of(0, 30, 31, 32, 63)) {
      hand.click(1, value % 8, value / 8);
    }

    assertThat(hand.shown.screen(hand.scene).status()).contains("Pencil marks: 0 30 31 32 63");
    hand.click(1, 1, 8);
    assertThat(hand.tiles().get(0, 0).pencilMarks()).isEmpty();
  }
}
