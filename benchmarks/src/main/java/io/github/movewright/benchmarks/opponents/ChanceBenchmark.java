package io.github.movewright.benchmarks.opponents;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.benchmarks.opponents.Pig.Move;
import io.github.movewright.benchmarks.opponents.Pig.Points;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.search.Opponent;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What fair dice cost: each opponent follows as many moves of Pig as it does with known rolls. */
@State(Scope.Thread)
public class ChanceBenchmark {
  private static final long MOVES = 10_000;
  private static final Limits LIMITS = Limits.states(MOVES);

  private final Pig fair = new Pig();
  private final FixedPig fixed = new FixedPig();

  @Setup
  public void check() {
    for (long followed : List.of(alphaBeta(), alphaBetaFixed(), monteCarlo(), monteCarloFixed())) {
      Agreement.require("the moves followed", MOVES, followed);
    }
  }

  @Benchmark
  @Row(value = "Alpha-beta follows 10,000 moves of Pig", against = "alphaBetaFixed")
  public long alphaBeta() {
    return follow(AlphaBeta.of(fair).withEvaluation(table -> table.points().lead()), fair);
  }

  @Benchmark
  @Baseline("fixed rolls")
  public long alphaBetaFixed() {
    return follow(AlphaBeta.of(fixed).withEvaluation(table -> table.points().lead()), fixed);
  }

  @Benchmark
  @Row(value = "Monte Carlo follows 10,000 moves of Pig", against = "monteCarloFixed")
  public long monteCarlo() {
    return follow(MonteCarlo.of(fair, 1), fair);
  }

  @Benchmark
  @Baseline("fixed rolls")
  public long monteCarloFixed() {
    return follow(MonteCarlo.of(fixed, 1), fixed);
  }

  private static <S> long follow(Opponent<S, Move> opponent, Game<S, Move> game) {
    return opponent.within(LIMITS).choose(game.start()).orElseThrow().progress().states();
  }

  /** Pig with its rolls read from a list that both players know. */
  private static final class FixedPig implements Game<FixedPig.Table, Move> {
    private final Dice dice = Chance.seeded(1).dice();
    private final int[] rolls = IntStream.generate(() -> 1 + dice.below(6)).limit(1024).toArray();

    record Table(Points points, int rolled) {}

    @Override
    public Table start() {
      return new Table(Points.START, 0);
    }

    @Override
    public List<Move> moves(Table table) {
      return table.points().moves();
    }

    @Override
    public Step<Table> play(Table table, Move move) {
      if (!moves(table).contains(move)) {
        return Step.refused("roll, or hold after a roll, until someone has won");
      }
      int rolled = table.rolled();
      return Step.to(
          move == Move.HOLD
              ? new Table(table.points().afterHold(), rolled)
              : new Table(table.points().afterRoll(rolls[rolled]), (rolled + 1) % rolls.length));
    }

    @Override
    public Status status(Table table) {
      return table.points().status();
    }
  }
}
