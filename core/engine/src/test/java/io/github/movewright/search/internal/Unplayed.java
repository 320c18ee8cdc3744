package io.github.movewright.search.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/** A game for the parts of a search that ask only whether it has scores, and for how many. */
public class Unplayed implements Game<Integer, Integer> {
  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer state) {
    return List.of();
  }

  @Override
  public Step<Integer> play(Integer state, Integer move) {
    return Step.refused("there are no moves");
  }

  @Override
  public Status status(Integer state) {
    return Status.drawn();
  }

  /** The same with scores. */
  public static final class Scored extends Unplayed implements ScoredGame<Integer, Integer> {
    private final int players;

    /** Takes the number of players. */
    public Scored(int players) {
      this.players = players;
    }

    @Override
    public int players() {
      return players;
    }

    @Override
    public double score(Integer end, int player) {
      return 0;
    }
  }
}
