package io.github.movewright.benchmarks.opponents;

import io.github.movewright.benchmarks.opponents.Othello.Discs;
import io.github.movewright.benchmarks.opponents.Pig.Move;
import io.github.movewright.benchmarks.opponents.Whist.Deal;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.laws.Laws;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Arena;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.search.Opponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Measures how well the opponents play games of chance, hidden cards and scores. Only the figure
 * for threads depends on the clock; the others are the same on every machine.
 */
public final class Strength {
  private static final long SEED = 1;

  private Strength() {}

  /** Plays what the arguments name, or all: pig, 2048, whist, othello, threads and deeper. */
  public static void main(String[] args) {
    for (String name :
        args.length == 0
            ? List.of("pig", "2048", "whist", "othello", "threads", "deeper")
            : List.of(args)) {
      switch (name) {
        case "pig" -> pig();
        case "2048" -> twentyFortyEight();
        case "whist" -> whist();
        case "othello" -> othello();
        case "threads" -> threads();
        case "deeper" -> alphaBetaOnThreads();
        default -> {
          System.err.println(
              "expected pig, 2048, whist, othello, threads or deeper, but got " + name);
          System.exit(2);
        }
      }
    }
  }

  private static void threads() {
    Limits equalTime = Limits.time(Duration.ofMillis(5));
    Arena.of(new ConnectFour())
        .withOpponent(
            "two threads",
            (game, seed) -> MonteCarlo.of(game, seed).withThreads(2).within(equalTime))
        .withOpponent("one thread", (game, seed) -> MonteCarlo.of(game, seed).within(equalTime))
        .play(300, SEED)
        .forEach(standing -> System.out.println("Connect Four, " + standing));
  }

  private static void alphaBetaOnThreads() {
    ConnectFour four = new ConnectFour();
    AlphaBeta<ConnectFour.Board, Integer> alone =
        AlphaBeta.of(four)
            .withEvaluation(ConnectFour::rating)
            .within(Limits.time(Duration.ofMillis(5)));
    Arena.of(four)
        .withOpponent("two threads", (game, seed) -> alone.withThreads(2))
        .withOpponent("one thread", (game, seed) -> alone)
        .withOpening(4, (board, dice) -> dice.pick(four.moves(board)))
        .play(300, SEED)
        .forEach(standing -> System.out.println("Connect Four by alpha-beta, " + standing));
  }

  private static void pig() {
    Laws.of(new Pig()).checkRandomPlay(SEED, 4, 200);
    List<Boolean> freeRolls = new ArrayList<>();
    Arena.of(new Pig())
        .withOpponent(
            "alpha-beta",
            (game, seed) ->
                AlphaBeta.of(game)
                    .withEvaluation(table -> table.points().lead())
                    .within(Limits.states(2_000)))
        .withPolicy(
            "hold at 20", (table, dice) -> table.points().stake() < 20 ? Move.ROLL : Move.HOLD)
        .onGame(played -> freeRolls.addAll(freeRollsOf("alpha-beta", played)))
        .play(2_000, SEED)
        .forEach(standing -> System.out.println("Pig, " + standing));
    long ones = freeRolls.stream().filter(isOne -> isOne).count();
    System.out.printf(
        Locale.ROOT,
        "Pig: of %,d rolls that alpha-beta was free to refuse, %.2f%% showed a one%n",
        freeRolls.size(),
        100.0 * ones / freeRolls.size());
  }

  /** Returns, for each roll that an entrant preferred to holding, whether it showed a one. */
  private static List<Boolean> freeRollsOf(String name, Arena.Played<Pig.Table, Move> played) {
    int player = played.seats().indexOf(name) + 1;
    List<Boolean> rolls = new ArrayList<>();
    for (int index = 0; index < played.moves().size(); index++) {
      Pig.Points before = played.states().get(index).points();
      if (before.player() == player
          && before.stake() > 0
          && played.moves().get(index) == Move.ROLL) {
        rolls.add(played.states().get(index + 1).points().player() != player);
      }
    }
    return rolls;
  }

  private static void twentyFortyEight() {
    Laws.of(new Game2048(SEED)).checkRandomPlay(SEED, 4, 200);
    Arena.ofSeeded(Game2048::new)
        .withOpponent(
            "Monte Carlo", (game, seed) -> MonteCarlo.of(game, seed).within(Limits.states(50_000)))
        .play(20, SEED)
        .forEach(standing -> System.out.println("2048, " + standing));
  }

  private static void whist() {
    Whist rules = new Whist(SEED);
    Laws.of(rules).checkRandomPlay(SEED, 4, 32);
    Limits limits = Limits.states(10_000);
    List<Deal> states = new ArrayList<>();
    Arena.ofSeeded(Whist::new)
        .withOpponent("Monte Carlo", (game, seed) -> MonteCarlo.of(game, seed).within(limits))
        .withRandomPlayer("random 1")
        .withRandomPlayer("random 2")
        .withRandomPlayer("random 3")
        .onGame(played -> states.add(played.states().get(states.size() % played.moves().size())))
        .play(400, SEED)
        .forEach(standing -> System.out.println("whist, " + standing));

    Opponent<Deal, Integer> opponent = MonteCarlo.of(rules, SEED).within(limits);
    Dice dice = Chance.seeded(SEED).dice();
    int same = 0;
    for (Deal deal : states) {
      Deal twin = rules.sample(rules.view(deal, deal.player()), deal.player(), dice);
      Choice<Integer> one = opponent.choose(deal).orElseThrow();
      Choice<Integer> other = opponent.choose(twin).orElseThrow();
      same += one.move().equals(other.move()) && one.value() == other.value() ? 1 : 0;
    }
    System.out.println(
        "whist: the same choice with the other hands dealt anew in "
            + same
            + " of "
            + states.size());
  }

  private static void othello() {
    Othello game = new Othello();
    Laws.of(game).checkRandomPlay(SEED, 4, 60);
    Dice dice = Chance.seeded(SEED).dice();
    int endings = 40;
    int exact = 0;
    for (int count = 0; count < endings; count++) {
      Discs ending = randomEnding(game, dice);
      Choice<Integer> choice = AlphaBeta.of(game).choose(ending).orElseThrow();
      double best = minimax(game, ending, ending.player());
      double reached =
          minimax(game, game.play(ending, choice.move()).orElseThrow(), ending.player());
      exact += choice.value() == best && reached == best ? 1 : 0;
    }
    System.out.println("Othello: the best margin in " + exact + " of " + endings + " endings");
  }

  private static Discs randomEnding(Othello game, Dice dice) {
    Discs discs = game.start();
    while (discs.emptySquares() > 10) {
      discs = game.play(discs, dice.pick(game.moves(discs))).orElseThrow();
      discs = game.status(discs).isOver() ? game.start() : discs;
    }
    return discs;
  }

  /** Returns a player's margin under perfect play, with no pruning and no table. */
  private static double minimax(Othello game, Discs discs, int player) {
    int side = discs.player() == player ? 1 : -1;
    return game.moves(discs).stream()
        .map(move -> side * minimax(game, game.play(discs, move).orElseThrow(), player))
        .max(Double::compare)
        .map(best -> side * best)
        .orElseGet(() -> game.score(discs, player));
  }
}
