package io.github.movewright.view.internal.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DefaultAdviserTest {
  private record Faulty(String rule) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return unless("moves", List.of(1));
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return unless("play", Step.to(state + move));
    }

    @Override
    public Status status(Integer state) {
      return unless("status", Status.playing());
    }

    private <T> T unless(String called, T answer) {
      if (called.equals(rule)) {
        throw new ArithmeticException("oops");
      }
      return answer;
    }
  }

  @Test
  void aRuleThatThrowsIsReportedAsTheSolverReportsIt() {
    for (String rule : List.of("moves", "play", "status")) {
      Faulty game = new Faulty(rule);
      Throwable bySolver = catchThrowable(() -> Solver.of(game).hint());

      assertThatThrownBy(() -> new DefaultAdviser<>(game).advise(0))
          .isInstanceOf(RuleException.class)
          .hasMessage(bySolver.getMessage())
          .hasMessageContaining(rule);
    }
  }

  /** A move names the next state, and the statuses are listed by state. */
  private record Tree(List<List<Integer>> exits, List<Status> statuses)
      implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return state < exits.size() ? exits.get(state) : List.of();
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return Step.to(move);
    }

    @Override
    public Status status(Integer state) {
      return statuses.get(state);
    }
  }

  private record Toss(Status status, Chance chance) {}

  /** A move names a face of a die with two sixes, and solves the puzzle if that comes up. */
  private record LoadedDie() implements ChanceGame<Toss, Integer> {
    @Override
    public Toss start() {
      return new Toss(Status.playing(), Chance.seeded(0));
    }

    @Override
    public List<Integer> moves(Toss toss) {
      return toss.status().isOver() ? List.of() : List.of(2, 3, 4, 5, 6);
    }

    @Override
    public Step<Toss> play(Toss toss, Integer face) {
      Dice dice = toss.chance().dice();
      boolean right = face.equals(dice.pick(List.of(2, 3, 4, 5, 6, 6)));
      return Step.to(new Toss(right ? Status.solved() : Status.lost(), dice.rest()));
    }

    @Override
    public Status status(Toss toss) {
      return toss.status();
    }

    @Override
    public Toss withChance(Toss toss, Chance chance) {
      return new Toss(toss.status(), chance);
    }
  }

  @Test
  void aPuzzleWithADrawnDeadEndGetsAHint() {
    Tree puzzle =
        new Tree(
            List.of(List.of(1, 2)), List.of(Status.playing(), Status.drawn(), Status.solved()));

    assertThat(hint(puzzle, 0)).isEqualTo(2);
  }

  @Test
  void theLastMoveOfADrawnGameForTwoIsNoPuzzle() {
    Tree game =
        new Tree(
            List.of(List.of(1), List.of(2), List.of(3)),
            List.of(Status.turnOf(1), Status.turnOf(2), Status.turnOf(1), Status.drawn()));

    assertThat(hint(game, 2)).isEqualTo(3);
  }

  @Test
  void threePlayersAndTwoOnOneSideGetHints() {
    List<List<Integer>> exits = List.of(List.of(1, 2), List.of(3), List.of(4));
    Status first = Status.turnOf(1);
    Status second = Status.turnOf(2);
    List<Status> rivals =
        List.of(first, second, Status.turnOf(3), Status.wonBy(3), Status.wonBy(1));
    List<Status> partners = List.of(first, second, second, Status.lost(), Status.solved());

    assertThat(hint(new Tree(exits, rivals), 0)).isEqualTo(2);
    assertThat(hint(new Tree(exits, partners), 0)).isEqualTo(2);
  }

  @Test
  void aThirdPlayerWhomFewLinesStillReachIsNotOverlooked() {
    // From 2, all moves but the last lose at once. That one passes to player 3, who must lose.
    List<Integer> many = IntStream.rangeClosed(3, 200).boxed().toList();
    List<List<Integer>> exits = new ArrayList<>(Collections.nCopies(201, List.of()));
    List<Status> statuses = new ArrayList<>(Collections.nCopies(201, Status.wonBy(2)));
    exits.set(0, List.of(1));
    exits.set(1, List.of(2));
    exits.set(2, many);
    exits.set(200, List.of(201));
    statuses.set(0, Status.turnOf(2));
    statuses.set(1, Status.turnOf(3));
    statuses.set(2, Status.turnOf(1));
    statuses.set(200, Status.turnOf(3));
    statuses.add(Status.wonBy(1));

    assertThat(hint(new Tree(exits, statuses), 2)).isEqualTo(200);
  }

  /** Player 1 takes a point each, or lets player 2 choose between two alone and three each. */
  private record Trust() implements ScoredGame<String, String> {
    @Override
    public String start() {
      return "start";
    }

    @Override
    public List<String> moves(String state) {
      return Map.of("start", List.of("11", "trust"), "trust", List.of("02", "33"))
          .getOrDefault(state, List.of());
    }

    @Override
    public Step<String> play(String state, String move) {
      return Step.to(move);
    }

    @Override
    public Status status(String state) {
      return moves(state).isEmpty() ? Status.drawn() : Status.turnOf(state.equals("start") ? 1 : 2);
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(String end, int player) {
      return end.charAt(player - 1) - '0';
    }
  }

  @Test
  void anEndThatIsGoodForBothIsNotOverlooked() {
    assertThat(hint(new Trust(), "start")).isEqualTo("trust");
  }

  @Test
  void aPuzzleOfChanceGetsTheBestOddsAndNotTheComingRoll() {
    for (int seed = 0; seed < 12; seed++) {
      assertThat(hint(new LoadedDie(), new Toss(Status.playing(), Chance.seeded(seed))))
          .isEqualTo(6);
    }
  }

  @Test
  void aGameThatRollsGetsFairHintsWithNoInterfaceOnAnyThreads() {
    LoadedDie die = new LoadedDie();
    Game<Toss, Integer> plain = new GuardedGame<>(die);
    for (int seed = 0; seed < 30; seed++) {
      Toss toss = new Toss(Status.playing(), Chance.seeded(seed));
      Adviser<Toss, Integer> adviser = new DefaultAdviser<>(plain).withThreads(1 + seed % 2);

      assertThat(adviser.advise(toss).orElseThrow().move()).isEqualTo(6);
    }
  }

  /** The ball is -1 in a view. */
  private record Table(int ball, Status status) {}

  /** Player 1 names the one cup of three that hides a ball, or settles for a draw. */
  private record Cups(int ball) implements HiddenGame<Table, String> {
    @Override
    public Table start() {
      return new Table(ball, Status.turnOf(1));
    }

    @Override
    public List<String> moves(Table table) {
      return table.status().isOver() ? List.of() : List.of("0", "1", "2", "draw");
    }

    @Override
    public Step<Table> play(Table table, String move) {
      Status named = Status.wonBy(move.equals(String.valueOf(table.ball())) ? 1 : 2);
      return Step.to(new Table(table.ball(), move.equals("draw") ? Status.drawn() : named));
    }

    @Override
    public Status status(Table table) {
      return table.status();
    }

    @Override
    public Table view(Table table, int player) {
      return new Table(-1, table.status());
    }

    @Override
    public Table sample(Table view, int player, Dice dice) {
      return new Table(dice.below(3), view.status());
    }
  }

  @Test
  void aHintKnowsOnlyTheView() {
    Cups game = new Cups(2);

    assertThat(hint(game, game.start())).isEqualTo("draw");
  }

  @Test
  void anAdviserOfTheUsersOwnCannotPeekEither() {
    assertThat(IntStream.range(0, 3).mapToObj(ball -> shownToOwnAdviser(new Cups(ball))).distinct())
        .hasSize(1);
    assertThat(shownToOwnAdviser(new LoadedDie()).chance()).isNotEqualTo(Chance.seeded(0));
  }

  /** Player 1 hides a coin in "a" or "b" and wins, unless player 2 finds it; then it goes again. */
  private record HideAgain() implements HiddenGame<String, String> {
    @Override
    public String start() {
      return "";
    }

    @Override
    public List<String> moves(String coin) {
      return coin.length() < 2 ? List.of("a", "b") : List.of();
    }

    @Override
    public Step<String> play(String coin, String box) {
      return Step.to(coin.equals(box) ? "" : coin + box);
    }

    @Override
    public Status status(String coin) {
      return coin.length() < 2 ? Status.turnOf(coin.length() + 1) : Status.wonBy(1);
    }

    @Override
    public String view(String coin, int player) {
      return coin.length() == 1 && player == 2 ? "?" : coin;
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return view.equals("?") ? dice.pick(List.of("a", "b")) : view;
    }
  }

  @Test
  void adviceWithNoSeedHidesACoinAnewWhenTheRoundComesAgain() {
    Adviser<String, String> adviser = new DefaultAdviser<>(new HideAgain());

    assertThat(Stream.generate(() -> adviser.advise("").orElseThrow().move()).limit(12))
        .contains("a", "b");
  }

  private static <S, M> S shownToOwnAdviser(Game<S, M> game) {
    List<S> shown = new ArrayList<>();
    Presentation.of(game).toBuilder()
        .adviser(
            state -> {
              shown.add(state);
              return new Answer.Impossible<>("only looking");
            })
        .build()
        .adviser()
        .orElseThrow()
        .advise(game.start());
    return shown.get(0);
  }

  private static <S, M> M hint(Game<S, M> game, S state) {
    return new DefaultAdviser<>(game).advise(state).orElseThrow().move();
  }
}
