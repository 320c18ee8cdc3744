package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.view.internal.Seating;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How the end of a game shows. */
class EndingsTest {
  /** The first player's one move decides: 1 loses, 2 draws and 3 wins. */
  private record Gamble(int best) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return state == 0 ? IntStream.rangeClosed(1, best).boxed().toList() : List.of();
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return Step.to(move);
    }

    @Override
    public Status status(Integer state) {
      return List.of(Status.turnOf(1), Status.wonBy(2), Status.drawn(), Status.wonBy(1)).get(state);
    }
  }

  @Test
  void aSharedWinNamesAllWinners() {
    Gamble game = new Gamble(3);

    assertThat(new Seating(game, Set.of()).notice(Status.wonBy(List.of(4, 1, 2))))
        .isEqualTo("Player 1, Player 2 and Player 4 share the win!");
    assertThat(new Seating(game, Set.of(1)).notice(Status.wonBy(List.of(1, 2))))
        .isEqualTo("You and the computer share the win!");
  }

  @Test
  void aDrawHasItsNotice() {
    Presentation<Integer, Integer> shown = Presentation.of(new Gamble(2));

    assertThat(shown.screen(shown.scene(2)).notice()).isEqualTo("It is a draw.");
  }

  @Test
  void aWinnerShowsThatTwoPlayEvenIfTheSecondNeverMoves() {
    Adviser<Integer, Integer> adviser = Presentation.of(new Gamble(3)).adviser().orElseThrow();

    assertThat(adviser.advise(0).orElseThrow().move()).isEqualTo(3);
  }

  @Test
  void aViewerThatDoesNotAnimateShowsTheLastFrame() {
    Marks marks = new Marks(2, 1);
    Match<Grid<String>, Cell> match = Match.of(marks);
    match.play(new Cell(1, 0));
    Presentation<Grid<String>, Cell> shown =
        Presentation.builder(
                marks,
                scene ->
                    Screen.of(
                        Panel.of(
                            1,
                            1,
                            cell -> Tile.of(marks.status(scene.state()).isOver() ? "end" : "on"))))
            .build();

    String still =
        SvgPainter.animate(match, shown).replaceAll("(?s)<g display=\"none\">.*?</g>", "");

    assertThat(still)
        .containsPattern("id=\"t1\".*>end<")
        .contains("\"#t1\"")
        .doesNotContain("\"#t0\"");
  }
}
