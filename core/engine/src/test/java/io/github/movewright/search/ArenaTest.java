package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Status;
import io.github.movewright.search.DiceGame.Spot;
import io.github.movewright.search.internal.arena.ConfidenceInterval;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest {
  /** Each of three players rolls once, and scores their own roll plus their move. */
  private static final DiceGame ROLLS =
      new DiceGame.Scored(
          new DiceGame(
              at -> at >= 100 ? Status.drawn() : Status.turnOf(at == 0 ? 1 : at < 10 ? 2 : 3),
              2,
              (at, move, dice) -> 10 * at + 1 + dice.below(6) + move),
          3,
          (at, player) -> String.valueOf(at).charAt(player - 1) - '0');

  private static final GraphGame ENDLESS =
      new GraphGame(n -> List.of(1 - n), n -> Status.turnOf(1 + n));

  @Test
  void reportsResultsBySeatAndTheLengthOfGames() {
    // Player 1 shares a win with player 3 after one move, or wins alone after two.
    List<Status> statuses =
        List.of(Status.turnOf(1), Status.wonBy(List.of(1, 3)), Status.turnOf(2), Status.wonBy(1));
    ArenaReport report =
        Arena.of(new GraphGame(n -> n == 0 ? List.of(1, 2) : List.of(3), statuses::get))
            .withPolicy("sharing", (n, dice) -> n == 0 ? 1 : 3)
            .withPolicy("a", (n, dice) -> n == 0 ? 2 : 3)
            .withPolicy("b", (n, dice) -> n == 0 ? 2 : 3)
            .report(6, 1);

    assertThat(report.seats()).extracting(Standing::wins).containsExactly(6, 0, 2);
    assertThat(report.entrants()).extracting(Standing::wins).containsExactly(2, 2, 4);
    assertThat(report.toString())
        .contains("\nplayer 2: 0.000")
        .endsWith("\nmoves in a game: 1.7 (1 to 2)");
  }

  @Test
  void everyDealIsPlayedFromEverySeatSoThatLuckCancels() {
    List<Arena.Played<Spot, Integer>> games = new ArrayList<>();
    Arena<Spot, Integer> arena =
        Arena.of(ROLLS)
            .withOpponent(
                "a", (game, seed) -> MonteCarlo.of(game, seed).within(Limits.states(1_000)))
            .withPolicy("b", (spot, dice) -> 0)
            .withRandomPlayer("c");

    List<Standing> standings = arena.onGame(games::add).play(30, 1);

    assertThat(games.subList(0, 3))
        .extracting(game -> String.join("", game.seats()))
        .containsExactly("abc", "cab", "bca");
    assertThat(standings.get(0).score() - standings.get(1).score()).isCloseTo(1, within(0.04));
    assertThat(standings.get(1).scoreLow()).isBetween(2.0, 3.5);
    assertThat(standings.get(1).scoreHigh()).isBetween(3.5, 5.0);
    assertThat(games.stream().map(game -> game.end().at()).distinct()).hasSizeGreaterThan(15);
    assertThat(arena.play(30, 1)).hasToString(standings.toString());
  }

  @Test
  void anEntrantThatPeeksLearnsNothing() {
    Standing atCups =
        Arena.ofSeeded(seed -> new CupGame(Math.floorMod(seed, 3), false))
            .withPolicy("peeker", (cups, dice) -> String.valueOf(cups.ball()))
            .play(300, 1)
            .get(0);
    Standing atDice =
        Arena.of(DiceGame.wager(6, (face, dice) -> dice.below(6) == face ? 1 : 2))
            .withPolicy("peeker", (spot, dice) -> spot.chance().dice().below(6))
            .play(300, 1)
            .get(0);

    assertThat(1 / 3.0).isBetween(atCups.scoreLow(), atCups.scoreHigh());
    assertThat(1 / 6.0).isBetween(atDice.scoreLow(), atDice.scoreHigh());
  }

  @Test
  void bothSeatsGetTheSameOpening() {
    List<Integer> first = new ArrayList<>();
    GraphGame game =
        new GraphGame(
            n -> IntStream.range(1, 999).boxed().toList(),
            n -> n == 0 ? Status.playing() : Status.wonBy(2));

    List<Standing> standings =
        Arena.of(game)
            .withRandomPlayer("a")
            .withRandomPlayer("b")
            .withOpening(1, (n, dice) -> dice.pick(game.moves(n)))
            .onGame(played -> first.add(played.moves().get(0)))
            .play(4, 1);

    assertThat(first).containsExactly(first.get(0), first.get(0), first.get(2), first.get(2));
    assertThat(first.get(0)).isNotEqualTo(first.get(2));
    assertThat(standings.get(0)).hasToString("a: 0.500 (0.150 to 0.850); won 2, drew 0, lost 2");
  }

  @Test
  void aStandingCountsTheGamesThatEveryListenerHears() {
    // Player 1 wins, lets player 2 win, or draws.
    List<Status> statuses =
        List.of(Status.turnOf(1), Status.wonBy(1), Status.wonBy(2), Status.drawn());
    List<String> heard = new ArrayList<>();
    List<List<Integer>> states = new ArrayList<>();

    Standing standing =
        Arena.of(new GraphGame(n -> List.of(1, 2, 3), statuses::get))
            .withRandomPlayer("a")
            .withPolicy("b", (n, dice) -> 3)
            .withOpening(0, (n, dice) -> 1)
            .withMostMoves(1)
            .onGame(played -> heard.add(played.toString()))
            .onGame(played -> states.add(played.states()))
            .play(40, 1)
            .get(0);

    assertThat(standing.name()).isEqualTo("a");
    assertThat(standing.wins())
        .isPositive()
        .isEqualTo(Collections.frequency(heard, "[a, b] played [1]"));
    assertThat(standing.losses())
        .isPositive()
        .isEqualTo(Collections.frequency(states, List.of(0, 2)));
    assertThat(standing.draws()).isEqualTo(Collections.frequency(states, List.of(0, 3)));
  }

  @Test
  void anEndlessGameIsDrawnButHasNoScores() {
    assertThat(
            Arena.of(ENDLESS)
                .withRandomPlayer("a")
                .withRandomPlayer("b")
                .withMostMoves(9)
                .play(2, 1))
        .allMatch(standing -> standing.draws() == 2 && standing.score() == 0.5);
    assertThatIllegalStateException()
        .isThrownBy(() -> threeAtRandom().withMostMoves(2).play(3, 1))
        .withMessageContaining("not over after 2 moves");
  }

  @Test
  void misuseIsNamed() {
    assertThatIllegalArgumentException().isThrownBy(() -> threeAtRandom().withMostMoves(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> threeAtRandom().withOpening(-1, (spot, dice) -> 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> threeAtRandom().play(10, 1))
        .withMessageContaining("multiple of 3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> threeAtRandom().withRandomPlayer("a"))
        .withMessage("the name is taken: a");
    assertThatIllegalStateException()
        .isThrownBy(() -> threeAtRandom().withRandomPlayer("d").play(4, 1))
        .withMessageEndingWith("but has 4 for 3");
    assertThatIllegalStateException()
        .isThrownBy(() -> Arena.of(ENDLESS).withRandomPlayer("a").play(1, 1))
        .withMessageEndingWith("but has 1 for 2");
    assertThatIllegalStateException()
        .isThrownBy(() -> Arena.of(ENDLESS).withPolicy("clumsy", (n, dice) -> 7).play(1, 1))
        .withMessageContainingAll("clumsy", "7", "not a legal move");
  }

  @Test
  void anEntrantTooManyIsRefusedAlsoWhereTheGameDoesNotStateItsPlayers() {
    Arena<Integer, Integer> two =
        Arena.of(GraphGame.matches()).withRandomPlayer("a").withRandomPlayer("b");
    GraphGame puzzle =
        new GraphGame(n -> List.of(1), n -> n == 0 ? Status.playing() : Status.solved());

    assertThatIllegalStateException()
        .isThrownBy(() -> two.withRandomPlayer("c").play(6, 1))
        .withMessageEndingWith("but has 3 for 2");
    assertThatIllegalStateException()
        .isThrownBy(() -> Arena.of(puzzle).withRandomPlayer("a").withRandomPlayer("b").play(2, 1))
        .withMessageEndingWith("but has 2 for 1");
  }

  @Test
  void anInterruptionEndsItWithNoResult() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> threeAtRandom().play(3, 1))
          .isInstanceOf(SearchStoppedException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  // The right-hand figures are those of a table of Student's t.
  @ParameterizedTest
  @CsvSource({"2, 12.706", "3, 4.303", "4, 3.182", "6, 2.571", "11, 2.228", "121, 1.980"})
  void aMeanHasStudentsInterval(int count, double quantile) {
    ConfidenceInterval interval =
        ConfidenceInterval.ofMean(IntStream.range(0, count).asDoubleStream().toArray());

    assertThat((interval.high() - interval.mean()) / Math.sqrt((count + 1) / 12.0))
        .isCloseTo(quantile, within(0.004));
  }

  @Test
  void aPerfectShareStillHasAnInterval() {
    assertThat(ConfidenceInterval.ofShare(10, 10).low()).isCloseTo(0.7225, within(1e-4));
  }

  private static Arena<Spot, Integer> threeAtRandom() {
    return Arena.of(ROLLS).withRandomPlayer("a").withRandomPlayer("b").withRandomPlayer("c");
  }
}
