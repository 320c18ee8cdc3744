package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Grid;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One opponent plays round after round, and no rival may learn its next secret move. */
class SecretRoundsTest {
  private static final int UNSEEN = -2;

  record Throw(Object round, int first, Status status) {}

  /** Rock, paper and scissors, thrown again after a tie, which may change the round. */
  record Throws(UnaryOperator<Object> afterTie, int signs) implements HiddenGame<Throw, Integer> {
    Throws(UnaryOperator<Object> afterTie) {
      this(afterTie, 3);
    }

    @Override
    public Throw start() {
      return new Throw(0, -1, Status.turnOf(1));
    }

    @Override
    public List<Integer> moves(Throw state) {
      return state.status.isOver() ? List.of() : IntStream.range(0, signs).boxed().toList();
    }

    @Override
    public Step<Throw> play(Throw state, Integer move) {
      if (state.first < 0) {
        return Step.to(new Throw(state.round, move, Status.turnOf(2)));
      }
      int winner = (state.first - move + signs) % signs;
      Status next = winner == 0 ? Status.turnOf(1) : Status.wonBy(2 - winner % 2);
      return Step.to(new Throw(winner == 0 ? afterTie.apply(state.round) : state.round, -1, next));
    }

    @Override
    public Status status(Throw state) {
      return state.status;
    }

    @Override
    public Throw view(Throw state, int player) {
      return player == 2 && state.first >= 0 ? new Throw(state.round, UNSEEN, state.status) : state;
    }

    @Override
    public Throw sample(Throw view, int player, Dice dice) {
      return view.first == UNSEEN ? new Throw(view.round, dice.below(signs), view.status) : view;
    }
  }

  @Test
  void oneOpponentDrawsASecretMoveAnewWhenARoundComesAgain() {
    UnaryOperator<Object> byARoll = round -> Chance.seeded(1).dice().below(2) < 2 ? round : -1;
    for (int player : List.of(1, 2)) {
      assertThat(repeats(new Throws(round -> round), player, round -> 0)).isBetween(5, 22);
      assertThat(repeats(new Throws(byARoll), player, round -> 0)).isBetween(5, 22);
    }
  }

  @Test
  void oneOpponentDrawsASecretMoveAnewAfterAnUnlikelyTie() {
    Throw state = new Throw(0, 0, Status.turnOf(2));
    int repeats = 0;
    for (int seed = 0; seed < 30; seed++) {
      Opponent<Throw, Integer> opponent =
          MonteCarlo.of(new Throws(round -> round, 75), seed).within(Limits.states(100));
      int first = opponent.choose(state).orElseThrow().move();
      repeats += opponent.choose(state).orElseThrow().move() == first ? 1 : 0;
    }

    assertThat(repeats).isLessThan(6);
  }

  @Test
  void oneOpponentDrawsASecretMoveAnewWhateverTellsTheRoundsApart() {
    List<IntFunction<Object>> shapes =
        List.of(
            round -> round,
            round -> (long) round,
            Closed::new,
            round -> IntStream.range(0, 40).mapToObj(at -> at == round).toList(),
            round -> Grid.parse(".".repeat(round) + "x" + ".".repeat(40 - round)));
    for (IntFunction<Object> shape : shapes) {
      assertThat(repeats(new Throws(round -> round), 1, shape)).isBetween(5, 22);
    }
  }

  /** A class that shows nothing of itself, and has a hash that differs from run to run. */
  static final class Closed {
    private final int round;

    Closed(int round) {
      this.round = round;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Closed that && round == that.round;
    }

    @Override
    public int hashCode() {
      return round + Closed.class.hashCode();
    }
  }

  @Test
  void aRoundOfAClosedClassThatIsAskedAboutAgainGetsTheSameDraw() {
    Opponent<Throw, Integer> opponent =
        MonteCarlo.of(new Throws(round -> -1), 7).within(Limits.states(200));
    IntFunction<Integer> move =
        round ->
            opponent
                .choose(new Throw(new Closed(round), -1, Status.turnOf(1)))
                .orElseThrow()
                .move();

    List<Integer> first = IntStream.range(0, 12).mapToObj(move).toList();

    assertThat(first).contains(0, 1, 2);
    assertThat(IntStream.range(0, 12).mapToObj(move)).isEqualTo(first);
  }

  record Unprintable(int round, Chance chance) {
    @Override
    public String toString() {
      throw new IllegalStateException("a view has blanks");
    }
  }

  @Test
  void aViewWithAGeneratorNeedsNoText() {
    IntFunction<Object> shape = round -> new Unprintable(round, Chance.seeded(round));

    assertThat(repeats(new Throws(round -> round), 2, shape)).isBetween(5, 22);
  }

  @Test
  void anArenaReportsTheSameThoughOneOpponentPlaysAllItsGames() {
    Throws game = new Throws(round -> round);
    Opponent<Throw, Integer> shared = MonteCarlo.of(game, 7).within(Limits.states(100));
    Arena<Throw, Integer> arena = Arena.of(game).withRandomPlayer("random");

    assertThat(arena.withOpponent("it", (g, seed) -> shared).report(20, 1))
        .isEqualTo(
            arena
                .withOpponent("it", (g, seed) -> MonteCarlo.of(g, 7).within(Limits.states(100)))
                .report(20, 1));
  }

  /** Returns in how many of 40 rounds a player makes the move of the round before. */
  private static int repeats(Throws game, int player, IntFunction<Object> shapeOfRound) {
    Opponent<Throw, Integer> opponent = MonteCarlo.of(game, 7).within(Limits.states(200));
    int repeats = 0;
    for (int round = 0, last = -1; round < 40; round++) {
      Throw state = new Throw(shapeOfRound.apply(round), player - 2, Status.turnOf(player));
      int move = opponent.choose(state).orElseThrow().move();
      repeats += move == last ? 1 : 0;
      last = move;
    }
    return repeats;
  }
}
