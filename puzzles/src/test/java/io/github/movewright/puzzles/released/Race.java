package io.github.movewright.puzzles.released;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/** Two players take six turns each. A leap of n fails on a roll below n - 1; the lead scores. */
class Race implements ChanceGame<Race.Track, Integer>, ScoredGame<Race.Track, Integer> {
  record Track(int turn, int lead, Chance chance) {}

  /** The same race in fog, where nobody knows the lead. */
  static final class Hidden extends Race implements HiddenGame<Track, Integer> {
    @Override
    public Track view(Track now, int player) {
      return new Track(now.turn, 0, Chance.seeded(0));
    }

    @Override
    public Track sample(Track view, int player, Dice dice) {
      return new Track(view.turn, dice.below(5) - 2, Chance.seeded(dice.bits()));
    }
  }

  @Override
  public Track start() {
    return new Track(0, 0, Chance.seeded(3));
  }

  @Override
  public List<Integer> moves(Track now) {
    return status(now).isOver() ? List.of() : List.of(1, 2, 3, 4);
  }

  @Override
  public Step<Track> play(Track now, Integer leap) {
    Dice dice = now.chance.dice();
    int gain = dice.below(4) < leap - 1 ? 0 : leap;
    int lead = now.lead + (now.turn % 2 == 0 ? gain : -gain);
    return Step.to(new Track(now.turn + 1, lead, dice.rest()));
  }

  @Override
  public Status status(Track now) {
    return now.turn < 12 ? Status.turnOf(1 + now.turn % 2) : Status.wonBy(now.lead > 0 ? 1 : 2);
  }

  @Override
  public Track withChance(Track now, Chance chance) {
    return new Track(now.turn, now.lead, chance);
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public double score(Track end, int player) {
    return player == 1 ? end.lead : -end.lead;
  }
}
