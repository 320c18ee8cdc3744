package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.ProgressTest.Chase;
import io.github.movewright.search.ProgressTest.Kings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Games that are too large for the limit, in which only its memory gets an opponent on. */
class CirclesTest {
  /** From 0, player 1 can go to 1, from where player 2 comes back, or on by 3 or 5. */
  private static final GraphGame FORK =
      new GraphGame(
          n -> n == 0 ? List.of(1, 3, 5) : List.of(n == 1 ? 0 : n + 4),
          n -> Status.turnOf(n == 0 ? 1 : 2));

  @Test
  void aKingCatchesAKingThatItCannotSeeToTheEnd() {
    Chase game = new Chase(7);
    List<Opponent<Kings, Cell>> hunters = List.of(AlphaBeta.of(game), MonteCarlo.of(game, 2));
    for (Opponent<Kings, Cell> hunter : hunters) {
      // Each limit makes a copy, as when the time that is left sets it.
      List<Kings> chase =
          played(
              game,
              kings ->
                  kings.player() == 1
                      ? hunter.within(Limits.states(300)).choose(kings).orElseThrow().move()
                      : flight(game, kings));

      assertThat(game.status(chase.get(chase.size() - 1))).isEqualTo(Status.wonBy(1));
    }
  }

  @Test
  void whoeverIsAheadLeavesACircleForALesserAdvantageButNotForNone() {
    assertThat(movesFromZero(9, 0, 4)).containsExactly(1, 1, 5);
    assertThat(movesFromZero(9, 0, -4)).hasSizeGreaterThan(100).containsOnly(1);
  }

  @Test
  void aWayOutThatAlsoCirclesIsLeftInItsTurnAndTheNextGameBeginsAfresh() {
    GraphGame game =
        new GraphGame(
            n -> n == 0 ? List.of(1, 3, 5) : List.of(n < 5 ? 0 : n + 4),
            n -> Status.turnOf(n == 0 || n > 5 ? 1 : 2));
    Opponent<Integer, Integer> opponent =
        AlphaBeta.of(game).withEvaluation(n -> 9 - n).within(Limits.depth(1));

    assertThat(IntStream.range(0, 5).map(lap -> opponent.choose(0).orElseThrow().move()))
        .containsExactly(1, 1, 3, 5, 1);
  }

  @Test
  void aCircleIsNoticedThoughOnlyOneRollInSixLeadsRound() {
    DiceGame game =
        new DiceGame(
            at -> Status.turnOf(1), 2, (at, move, dice) -> at + (dice.below(6) == 0 ? 0 : 1));
    Opponent<DiceGame.Spot, Integer> opponent =
        AlphaBeta.of(game).withEvaluation(spot -> 0).within(Limits.depth(1));

    assertThat(IntStream.range(0, 3).map(lap -> opponent.choose(game.start()).orElseThrow().move()))
        .containsExactly(0, 0, 1);
  }

  @Test
  void whoeverIsBehindKeepsToACircleUnlessAnotherMoveIsAsGood() {
    assertThat(movesFromZero(-1, -3, -2)).hasSizeGreaterThan(100).containsOnly(1);
    assertThat(movesFromZero(-1, -3, -1)).containsExactly(1, 1, 5);
  }

  @Test
  void theMoveThatWasPassedOverLeadsTheOtherCandidates() {
    Opponent<Integer, Integer> opponent = rating(9, 2, 4);
    opponent.choose(0);
    opponent.choose(0);

    assertThat(opponent.choose(0).orElseThrow().candidates())
        .map(each -> each.move() + ": " + each.value())
        .containsExactly("5: 4.0", "1: 9.0", "3: 2.0");
  }

  @Test
  void aGameThatIsPlayedAgainGoesTheSameWay() {
    Chase game = new Chase(5);
    Opponent<Kings, Cell> both = AlphaBeta.of(game).within(Limits.depth(3));
    Function<Kings, Cell> mover = kings -> both.choose(kings).orElseThrow().move();

    List<Kings> first = played(game, mover);

    assertThat(first.stream().distinct().count()).isLessThan(first.size());
    assertThat(played(game, mover)).isEqualTo(first);
    assertThat(played(game, mover)).isEqualTo(first);
  }

  @Test
  void aStateThatIsAskedAboutAgainGetsTheSameChoice() {
    Chase game = new Chase(9);
    Opponent<Kings, Cell> hunter = MonteCarlo.of(game, 1).within(Limits.states(2_000));
    List<Kings> asked = List.of(game.start(), new Kings(new Cell(4, 4), new Cell(8, 0), 1));

    List<List<Candidate<Cell>>> answers =
        IntStream.range(0, 8)
            .mapToObj(turn -> hunter.choose(asked.get(turn % 2)).orElseThrow().candidates())
            .toList();

    assertThat(answers.stream().distinct()).hasSize(2);
  }

  @Test
  void aGambleThatBadLuckBringsBackIsTakenAgain() {
    // Move 0 wins one time in two, and else changes nothing. Move 1 wins two times in three, or
    // loses.
    DiceGame game =
        DiceGame.wager(2, (move, dice) -> move == 0 ? dice.below(2) : 1 + dice.below(3) / 2);
    Opponent<DiceGame.Spot, Integer> opponent = AlphaBeta.of(game).within(Limits.depth(3));

    for (int seed = 0; seed < 6; seed++) {
      assertThat(opponent.choose(DiceGame.startWith(seed)).orElseThrow().move()).isZero();
    }
  }

  record Rolled(int at, Chance chance) {}

  /** The fork, where each move also rolls a die that the game does not declare. */
  record RolledFork() implements Game<Rolled, Integer> {
    @Override
    public Rolled start() {
      return new Rolled(0, Chance.seeded(5));
    }

    @Override
    public List<Integer> moves(Rolled state) {
      return FORK.moves(state.at);
    }

    @Override
    public Step<Rolled> play(Rolled state, Integer move) {
      Dice dice = state.chance.dice();
      return Step.to(new Rolled(dice.below(2) < 2 ? move : -1, dice.rest()));
    }

    @Override
    public Status status(Rolled state) {
      return FORK.status(state.at);
    }
  }

  @Test
  void aCircleOfRollsIsLeftAtOnceByAMoveAsGoodAndByALesserOneWhenLuckIsNoExcuse() {
    assertThat(lapsWithRolls(9)).isEqualTo(2);
    assertThat(lapsWithRolls(4)).isEqualTo(17);
    assertThat(lapsWithRolls(-4)).isEqualTo(40);
  }

  /** Returns how often, up to 40, player 1 goes round a circle worth 9, given a way out. */
  private static int lapsWithRolls(int wayOut) {
    RolledFork game = new RolledFork();
    Opponent<Rolled, Integer> opponent =
        AlphaBeta.of(game)
            .withShortlist(state -> List.of())
            .withEvaluation(state -> state.at < 2 ? 9 : wayOut)
            .within(Limits.depth(2));
    int laps = 0;
    for (Rolled state = game.start();
        laps < 40 && opponent.choose(state).orElseThrow().move() == 1;
        laps++) {
      state = game.play(game.play(state, 1).orElseThrow(), 0).orElseThrow();
    }
    return laps;
  }

  @Test
  void oneOpponentLeavesTheCirclesOfManyGamesAtOnce() {
    // Each hundred is a fork of its own.
    GraphGame forks =
        new GraphGame(
            n -> FORK.moves(n % 100).stream().map(to -> n / 100 * 100 + to).toList(),
            n -> n % 100 > 5 ? Status.turnOf(1) : FORK.status(n % 100));
    Opponent<Integer, Integer> opponent =
        AlphaBeta.of(forks)
            .withEvaluation(n -> n % 100 < 2 ? 9 : n % 4 == 3 ? 4 : 2)
            .within(Limits.depth(2));

    for (int lap = 1; lap <= 3; lap++) {
      for (int game = 0; game < 1_600; game += 100) {
        assertThat(opponent.choose(game).orElseThrow().move() - game).isEqualTo(lap < 3 ? 1 : 3);
      }
    }
  }

  @Test
  void theTurnsOfEarlierGamesCostLittleUnderASmallLimit() {
    // Every game is one turn of player 1, and then many replies, none of which leads back.
    int[] asked = {0};
    GraphGame game =
        new GraphGame(
            n -> n < 16 ? List.of(16) : IntStream.range(100, 400).boxed().toList(),
            n -> {
              asked[0]++;
              return n < 100 ? Status.turnOf(n < 16 ? 1 : 2) : Status.drawn();
            });
    Opponent<Integer, Integer> opponent = MonteCarlo.of(game, 1).within(Limits.states(20));
    IntStream.range(0, 32).forEach(turn -> opponent.choose(turn % 16));
    asked[0] = 0;
    opponent.choose(0);

    assertThat(asked[0]).isBetween(1, 3_000);
  }

  @Test
  void aForcedWinIsTakenThoughItsMoveHasBeenTriedBefore() {
    // Player 2 can only come back to 0 by a move that the shortlist leaves out.
    GraphGame game =
        new GraphGame(
            n ->
                n == 0
                    ? List.of(1, 3)
                    : n == 1 ? List.of(2, 0) : n == 2 ? List.of() : List.of(n + 2),
            n -> n == 2 ? Status.wonBy(1) : Status.turnOf(n == 0 ? 1 : 2));
    Opponent<Integer, Integer> opponent =
        AlphaBeta.of(game)
            .withShortlist(n -> n == 1 ? List.of(2) : List.of())
            .withEvaluation(n -> 1)
            .within(Limits.depth(3));

    for (int round = 0; round < 4; round++) {
      assertThat(opponent.choose(0).orElseThrow().move()).isOne();
    }
  }

  /** Player 1 can circle by 1, or end the game with 5 of its 100 points. */
  record Shares() implements ScoredGame<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public List<Integer> moves(Integer n) {
      return n < 0 ? List.of() : n < 2 ? List.of(1 - n, n == 0 ? -1 : 2) : List.of(n + 1);
    }

    @Override
    public Step<Integer> play(Integer n, Integer move) {
      return Step.to(move);
    }

    @Override
    public Status status(Integer n) {
      return n < 0 ? Status.wonBy(2) : Status.turnOf(1 + n % 2);
    }

    @Override
    public double score(Integer end, int player) {
      return player == 1 ? 5 : 95;
    }
  }

  @Test
  void aScoreBelowHalfOfTheSumIsNoAdvantageToLeaveACircleFor() {
    Opponent<Integer, Integer> opponent =
        AlphaBeta.of(new Shares())
            .withShortlist(n -> List.of())
            .withEvaluation(n -> -1)
            .within(Limits.depth(2));

    for (int round = 0; round < 4; round++) {
      assertThat(opponent.choose(0).orElseThrow().move()).isOne();
    }
  }

  private static Opponent<Integer, Integer> rating(int circle, int three, int five) {
    return AlphaBeta.of(FORK)
        .withEvaluation(n -> n < 2 ? circle : n % 4 == 3 ? three : five)
        .within(Limits.depth(2));
  }

  /** Returns player 1's moves at 0, given the ratings of the circle and of the two ways out. */
  private static List<Integer> movesFromZero(int circle, int three, int five) {
    Opponent<Integer, Integer> opponent = rating(circle, three, five);
    List<Integer> line =
        played(FORK, n -> n == 0 ? opponent.choose(n).orElseThrow().move() : FORK.moves(n).get(0));
    return IntStream.range(1, line.size())
        .filter(at -> line.get(at - 1) == 0)
        .mapToObj(line::get)
        .toList();
  }

  private static Cell flight(Chase game, Kings kings) {
    return game.moves(kings).stream()
        .max(
            Comparator.comparingDouble(
                way ->
                    Math.hypot(
                        kings.prey().x() + way.x() - kings.hunter().x(),
                        kings.prey().y() + way.y() - kings.hunter().y())))
        .orElseThrow();
  }

  private static <S, M> List<S> played(Game<S, M> game, Function<S, M> mover) {
    List<S> states = new ArrayList<>(List.of(game.start()));
    for (S state = game.start(); !game.status(state).isOver() && states.size() < 1_000; ) {
      state = game.play(state, mover.apply(state)).orElseThrow();
      states.add(state);
    }
    return states;
  }
}
