package io.github.movewright.puzzles.pencil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.laws.Laws;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.LogicMove;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GenresTest {
  private static final List<Genre<?>> GENRES =
      List.of(LightUp.GENRE, Towers.GENRE, Binary.GENRE, Stars.GENRE);

  @Test
  void theRulesAllowAsManyFillingsAsAreKnown() {
    // Latin squares; rooks; kings that also keep to rows and columns (Hertzsprung's problem).
    assertThat(count(Towers.GENRE, Grid.filled(4, 4, '.'))).isEqualTo(576);
    assertThat(count(LightUp.GENRE, Grid.filled(5, 5, '.'))).isEqualTo(120);
    assertThat(count(Stars.GENRE, Grid.of(7, 7, cell -> (char) ('A' + cell.y())))).isEqualTo(646);
    assertThat(count(Binary.GENRE, Grid.filled(6, 6, '.'))).isEqualTo(11_222);
  }

  @Test
  void cluesMeanWhatTheInstructionsSay() {
    Sheet walled = new Sheet(Grid.parse("...\n.#.\n..."), Map.of(new Cell(1, 1), "4"), Map.of());
    Sheet stairs =
        new Sheet(
            Grid.filled(3, 3, '.'), Map.of(new Cell(3, 0), "3", new Cell(2, -1), "3"), Map.of());

    assertThat(solution(LightUp.GENRE, walled))
        .containsExactly(false, true, false, true, true, false, true, false);
    assertThat(solution(Towers.GENRE, stairs)).containsExactly(3, 2, 1, 1, 3, 2, 2, 1, 3);
  }

  @Test
  void everyPresetHasItsLevelAndTheFirstIsSolvedByHintsSavedAndOpened() throws IOException {
    for (Genre<?> genre : GENRES) {
      boolean isFirst = true;
      for (Settings preset : genre.playable().presets().values()) {
        Hardness level = Hardness.valueOf(preset.text("difficulty").toUpperCase(Locale.ROOT));
        Sheet sheet = genre.random(preset.integer("size", 1, 50), level, 1).orElseThrow();

        assertThat(genre.puzzle(sheet).grade().orElseThrow().level())
            .as("%s %s", genre, preset)
            .isEqualTo(level);
        assertThat(Sheet.from(sheet.settings())).isEqualTo(sheet);
        if (isFirst) {
          followHintsAndOpenAgain(genre, sheet);
          Laws.of(genre.game(sheet)).checkRandomPlay(1, 2, 10);
        }
        isFirst = false;
      }
    }
  }

  @Test
  void aKeptGameOpensWhateverTheGeneratorNowMakes() throws IOException {
    for (Genre<?> genre : GENRES) {
      try (InputStream bytes = GenresTest.class.getResourceAsStream(genre + ".replay")) {
        String saved = new String(bytes.readAllBytes(), StandardCharsets.UTF_8);

        assertThat(MatchReader.of(Catalogue.factories()).parse(saved).status().isSolved()).isTrue();
      }
    }
  }

  @Test
  void aSheetThatMakesNoSenseIsRefusedWithItsCause() {
    Settings four = Settings.empty().with("board", "....\n".repeat(4));

    assertRefused(Towers.GENRE, four.with("clues", "-1,0=two"), "the clue \"two\" at -1,0");
    assertRefused(Towers.GENRE, four.with("clues", "1,1=2"), "not beside a row");
    assertRefused(Towers.GENRE, four.with("clues", "-1,0=2;-1,0=3"), "each place once");
    assertRefused(Towers.GENRE, four.with("clues", "-9,0=2"), "off the board");
    assertRefused(Towers.GENRE, four.with("givens", "0,0=5"), "must be one of [1, 2, 3, 4]");
    assertRefused(Binary.GENRE, four.with("clues", "0,0=1"), "has no clues");
    assertRefused(Binary.GENRE, Settings.empty().with("board", "..."), "even length");
    assertRefused(Stars.GENRE, Settings.empty().with("board", "A".repeat(51)), "at most 50");
    assertRefused(Stars.GENRE, Settings.empty().with("size", 40), "size must be one of");
    assertRefused(
        Stars.GENRE, Settings.empty().with("difficulty", "evil"), "easy, medium, hard or expert");
  }

  private static <V> void followHintsAndOpenAgain(Genre<V> genre, Sheet sheet) throws IOException {
    Presentation<Map<Cell, V>, LogicMove<Cell, V>> shown = genre.presentation(sheet);
    Match<Map<Cell, V>, LogicMove<Cell, V>> match = Match.of(shown.game());
    while (!match.status().isOver()) {
      Advice<LogicMove<Cell, V>> hint =
          shown.adviser().orElseThrow().advise(match.state()).orElseThrow();
      assertThat(hint.words()).doesNotContain("There are several solutions");
      assertThat(hint.marks()).isNotEmpty();
      match.play(hint.move()).orElseThrow();
    }

    assertThat(genre.puzzle(sheet).solve().orElseThrow()).containsAllEntriesOf(match.state());
    assertThat(match.toText()).doesNotContain("seed");
    Match<?, ?> opened = MatchReader.of(Catalogue.factories()).parse(match.toText());
    assertThat(opened.state()).isEqualTo(match.state());
    assertThat(opened.status().isSolved()).isTrue();
  }

  private static void assertRefused(Genre<?> genre, Settings settings, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> genre.playable().create(settings))
        .withMessageContaining(cause);
  }

  private static int count(Genre<?> genre, Grid<Character> board) {
    return genre.puzzle(Sheet.of(board)).count().map(BigInteger::intValueExact).orElseThrow();
  }

  private static <V> List<V> solution(Genre<V> genre, Sheet sheet) {
    LogicPuzzle<Cell, V> puzzle = genre.puzzle(sheet);
    assertThat(puzzle.isUnique().orElseThrow()).isTrue();
    return puzzle.spots().stream().map(puzzle.solve().orElseThrow()::get).toList();
  }
}
