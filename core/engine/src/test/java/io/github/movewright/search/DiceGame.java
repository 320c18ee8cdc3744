package io.github.movewright.search;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/** A game of chance on numbered places. Play starts at 0, and a move is an index. */
class DiceGame implements ChanceGame<DiceGame.Spot, Integer> {
  record Spot(int at, Chance chance) {}

  private final IntFunction<Status> statuses;
  private final int moves;
  private final Rule rule;

  /** Returns the place that a move leads to. */
  interface Rule {
    int next(int at, int move, Dice dice);
  }

  DiceGame(IntFunction<Status> statuses, int moves, Rule rule) {
    this.statuses = statuses;
    this.moves = moves;
    this.rule = rule;
  }

  /** Player 1 has one move, which wins if it leads to 1, loses at 2 and draws at 3. */
  static DiceGame wager(int moves, ToIntBiFunction<Integer, Dice> result) {
    List<Status> statuses =
        List.of(Status.turnOf(1), Status.wonBy(1), Status.wonBy(2), Status.drawn());
    return new DiceGame(statuses::get, moves, (at, move, dice) -> result.applyAsInt(move, dice));
  }

  static Spot startWith(long seed) {
    return new Spot(0, Chance.seeded(seed));
  }

  @Override
  public Spot start() {
    return startWith(0);
  }

  @Override
  public List<Integer> moves(Spot spot) {
    return IntStream.range(0, status(spot).isOver() ? 0 : moves).boxed().toList();
  }

  @Override
  public Step<Spot> play(Spot spot, Integer move) {
    Dice dice = spot.chance().dice();
    return Step.to(new Spot(rule.next(spot.at(), move, dice), dice.rest()));
  }

  @Override
  public Status status(Spot spot) {
    return statuses.apply(spot.at());
  }

  @Override
  public Spot withChance(Spot spot, Chance chance) {
    return new Spot(spot.at(), chance);
  }

  /** The same with scores. */
  static final class Scored extends DiceGame implements ScoredGame<Spot, Integer> {
    private final int players;
    private final ToIntBiFunction<Integer, Integer> scores;

    Scored(DiceGame game, int players, ToIntBiFunction<Integer, Integer> scores) {
      super(game.statuses, game.moves, game.rule);
      this.players = players;
      this.scores = scores;
    }

    @Override
    public int players() {
      return players;
    }

    @Override
    public double score(Spot end, int player) {
      return scores.applyAsInt(end.at(), player);
    }
  }
}
