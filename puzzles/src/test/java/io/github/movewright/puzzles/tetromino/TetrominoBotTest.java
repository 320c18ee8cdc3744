package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TetrominoBotTest {
  @Test
  void playsUpThroughTheLevelsAndTheMatchReplays() throws IOException {
    Tetromino game = Tetromino.random(1);
    TetrominoBot bot = TetrominoBot.of(game);
    Match<TetrominoState, Move> match = Match.of(game);
    List<Integer> levels = new ArrayList<>();
    match.listen(
        update ->
            update
                .events(Tetromino.LevelReached.class)
                .forEach(reached -> levels.add(reached.level())));

    while (match.state().lines() < 600) {
      List<Move> plan = bot.plan(match.state());
      assertThat(plan).endsWith(Move.HARD_DROP).containsOnlyOnce(Move.HARD_DROP);
      for (Move move : plan) {
        match.play(move).orElseThrow();
        match.advance(1);
      }
    }

    assertThat(levels).isEqualTo(IntStream.rangeClosed(2, 61).boxed().toList());
    assertThat(MatchReader.of("tetromino", Tetromino::from).parse(match.toText()).state())
        .isEqualTo(match.state());
  }

  @Test
  void lastsWhenAskedAgainAfterEachMoveAndAtASlowerPace() {
    for (int pause : new int[] {1, 6}) {
      assertThat(linesAfter(Tetromino.random(pause).withLevel(20), pause, 600)).isGreaterThan(30);
    }
  }

  @Test
  void playsOnAFieldWiderThanAWord() {
    Tetromino game = Tetromino.random(2).withSize(66, 10);
    Match<TetrominoState, Move> match = Match.of(game);

    for (int piece = 0; piece < 66; piece++) {
      for (Move move : TetrominoBot.of(game).plan(match.state())) {
        match.play(move).orElseThrow();
        match.advance(1);
      }
    }

    // The pieces have enough cells for four lines.
    assertThat(match.state().lines()).isGreaterThanOrEqualTo(2);
  }

  @Test
  void slidesAPieceUnderARoof() {
    long seed = 0;
    while (Bag.seeded(seed).first() != Kind.O) {
      seed++;
    }
    Field field = Field.of(6, 12).withSettled("zz....", "....zz", "....zz", "zzzzz.");
    Tetromino game = Tetromino.random(0);
    TetrominoState state = TetrominoState.start(field, seed, 1);

    assertThat(MoveSequence.all(game, state).stream().map(MoveSequence::landing))
        .contains(new Piece(Kind.O, new Cell(0, 9), Direction.UP));
  }

  private static int linesAfter(Tetromino game, int pause, int moves) {
    Match<TetrominoState, Move> match = Match.of(game);
    for (int move = 0; move < moves; move++) {
      match.play(TetrominoBot.of(game).plan(match.state()).get(0)).orElseThrow();
      match.advance(pause);
    }
    return match.state().lines();
  }
}
