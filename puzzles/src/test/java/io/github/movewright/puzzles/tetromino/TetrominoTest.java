package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.GameFactory;
import io.github.movewright.match.Match;
import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TetrominoTest {
  private static final Tetromino GAME = Tetromino.random(7);

  @Test
  void dealsEachKindOnceInSevenAsThePreviewShows() {
    Tetromino tall = GAME.withSize(10, 200);
    TetrominoState state = tall.start();
    List<Kind> dealt = new ArrayList<>();
    List<List<Kind>> previews = new ArrayList<>();
    for (int piece = 0; piece < 35; piece++) {
      dealt.add(state.falling().kind());
      previews.add(state.preview());
      state = after(state, Move.HARD_DROP);
    }

    for (int first = 0; first < 35; first += 7) {
      assertThat(dealt.subList(first, first + 7)).containsExactlyInAnyOrder(Kind.values());
    }
    for (int piece = 0; piece < 32; piece++) {
      assertThat(previews.get(piece)).isEqualTo(dealt.subList(piece + 1, piece + 4));
    }
  }

  @Test
  void gravityQuickensWithEachLevel() {
    List<Integer> rows =
        IntStream.rangeClosed(1, 20)
            .mapToObj(level -> GAME.withSize(10, 500).withLevel(level).start())
            .map(start -> waited(start, start.level() < 16 ? 180 : 10).falling().position().y())
            .toList();

    // Three seconds, and from level 16 a sixth of one, at (0.8 - 0.007 n)^n seconds a row.
    for (int n = 0; n < 20; n++) {
      assertThat(rows.get(n))
          .isEqualTo((int) ((n < 15 ? 3 : 1 / 6.0) / Math.pow(0.8 - 0.007 * n, n)));
    }
    assertThat(waited(GAME.start(), 59).falling()).isEqualTo(GAME.start().falling());
    assertThat(waited(GAME.start(), 60).falling()).isEqualTo(GAME.start().falling().shifted(0, 1));
  }

  @Test
  void aRestingPieceLocksAfterHalfASecond() {
    TetrominoState resting = rested();

    assertThat(GAME.play(resting, Move.SOFT_DROP).refusal()).contains(Obstacle.EDGE);
    assertThat(waited(resting, 29).field()).isEqualTo(resting.field());
    assertThat(waited(resting, 30)).isEqualTo(after(resting, Move.HARD_DROP));
  }

  @Test
  void movesRestartTheDelayFifteenTimes() {
    TetrominoState state = rested();
    for (int move = 0; move < 16; move++) {
      state = after(waited(state, 29), move % 2 == 0 ? Move.LEFT : Move.RIGHT);
      assertThat(state.preview()).isEqualTo(GAME.start().preview());
    }

    assertThat(GAME.tick(state).events(Field.Settled.class)).hasSize(1);
  }

  @Test
  void turningCannotKeepAPieceAliveForEver() {
    for (long seed = 0; seed < 20; seed++) {
      Match<TetrominoState, Move> match = Match.of(Tetromino.random(seed));
      List<Field.Settled> settled = new ArrayList<>();
      match.listen(update -> settled.addAll(update.events(Field.Settled.class)));
      for (int round = 0; round < 200 && settled.isEmpty(); round++) {
        match.play(Move.SOFT_DROP);
        match.advance(1);
        match.play(Move.CLOCKWISE);
      }
      assertThat(settled).isNotEmpty();
    }
  }

  @Test
  void holdsOnceForEachPiece() {
    TetrominoState start = GAME.start();
    TetrominoState held = after(after(start, Move.CLOCKWISE), Move.HOLD);

    assertThat(held.held()).contains(start.falling().kind());
    assertThat(held.falling().kind()).isEqualTo(start.preview().get(0));
    assertThat(GAME.play(held, Move.HOLD).refusal()).contains(TetrominoRefusal.HELD_ALREADY);
    TetrominoState next = after(held, Move.HARD_DROP);
    TetrominoState back = after(next, Move.HOLD);
    assertThat(back.falling()).isEqualTo(start.falling());
    assertThat(back.held()).contains(next.falling().kind());
    assertThat(back.preview()).isEqualTo(next.preview());
  }

  @Test
  void scoresOneToFourLinesTimesTheLevel() {
    long seed = 0;
    while (Bag.seeded(seed).first() != Kind.I) {
      seed++;
    }
    for (int lines = 1; lines <= 4; lines++) {
      Field well =
          Field.of(4, 9).withSettled(Collections.nCopies(lines, "oo.o").toArray(String[]::new));
      long points = 3L * List.of(100, 300, 500, 800).get(lines - 1);

      Step<TetrominoState> step =
          GAME.play(after(TetrominoState.start(well, seed, 3), Move.CLOCKWISE), Move.HARD_DROP);

      assertThat(step.events(Field.LineErased.class)).hasSize(lines);
      assertThat(step.events()).endsWith(new Tetromino.Scored(lines, points));
      assertThat(step.orElseThrow().score()).isEqualTo(points);
    }
  }

  @Test
  void endsWhenANewPieceHasNoRoom() {
    TetrominoState state = GAME.start();
    while (!GAME.status(state).isOver()) {
      state = after(state, Move.HARD_DROP);
    }

    assertThat(GAME.status(state)).isEqualTo(Status.lost());
    assertThat(state.field().pieces()).isEmpty();
    assertThat(state.field().pile().top()).isLessThan(2);
    assertThat(GAME.play(state, Move.LEFT).refusal()).contains(TetrominoRefusal.GAME_OVER);
    assertThat(TetrominoBot.of(GAME).plan(state)).isEmpty();
  }

  @Test
  void keepsTheLaws() {
    for (Tetromino game :
        List.of(GAME, GAME.withSize(4, 8).withLevel(12), GAME.withSize(70, 6).withLevel(20))) {
      Laws.of(game)
          .withFactory(GameFactory.of("tetromino", Tetromino::from))
          .withCandidates(List.of(Move.values()))
          .always(
              "one live piece until the end",
              state -> state.field().pieces().size() == (state.field().isGameOver() ? 0 : 1))
          .always(
              "no line is left standing", state -> state.field().eraseLines().events().isEmpty())
          .checkRandomPlay(1, 5, 100);
    }
  }

  @Test
  void undoDoesNotDealAnotherPiece() {
    Match<TetrominoState, Move> match = Match.of(GAME);
    for (int piece = 0; piece < 8; piece++) {
      TetrominoState first = match.play(Move.HARD_DROP).orElseThrow();
      match.undo();
      assertThat(match.play(Move.HARD_DROP).orElseThrow()).isEqualTo(first);
    }
  }

  @Test
  void refusesBadSettingsAndMoves() {
    assertThatThrownBy(() -> GAME.withSize(3, 20)).hasMessageContaining("3 by 20 is too small");
    assertThatThrownBy(() -> GAME.withSize(10, 501)).hasMessageContaining("from 4 to 500");
    assertThatThrownBy(() -> GAME.withLevel(0)).hasMessageContaining("from 1 to 20");
    assertThatThrownBy(() -> Tetromino.from(Settings.empty().with("height", 2_000_000_000)))
        .hasMessageContaining("height must be a whole number from 4 to 500");
    assertThatThrownBy(() -> Tetromino.from(Settings.empty().with("speed", 2)))
        .hasMessageContaining("unknown setting speed");
    assertThatThrownBy(() -> GAME.parse("up")).hasMessageContainingAll("soft-drop", "\"up\"");
    assertThat(GAME.parse(" Hard-Drop ")).isEqualTo(Move.HARD_DROP);
  }

  private static TetrominoState rested() {
    TetrominoState state = GAME.start();
    while (GAME.moves(state).contains(Move.SOFT_DROP)) {
      state = after(state, Move.SOFT_DROP);
    }
    return state;
  }

  private static TetrominoState after(TetrominoState state, Move move) {
    return GAME.play(state, move).orElseThrow();
  }

  private static TetrominoState waited(TetrominoState state, int ticks) {
    return Stream.iterate(state, now -> GAME.tick(now).state())
        .skip(ticks)
        .findFirst()
        .orElseThrow();
  }
}
