package io.github.movewright.search.internal.arena;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One real game in an arena, which shows each mover only what it may know. */
public final class ArenaGame<S, M> {
  private final Game<S, M> game;
  private final TurnBasedRules<S, M> rules;
  private final Dice sampling;
  private final StandInDice rolls;
  private final List<M> moves = new ArrayList<>();
  private final List<S> states = new ArrayList<>();
  private Reached<S> reached;

  /** Starts a game, whose rolls the dice decide if it has any. */
  public ArenaGame(Game<S, M> game, Dice luck) {
    this.game = TurnBasedRules.requireTurnBased(game);
    this.rules = new TurnBasedRules<>(game);
    this.sampling = Chance.seeded(luck.bits()).dice();
    long seed = luck.bits();
    this.rolls = new StandInDice(seed);
    states.add(rules.withChance(rules.start(), Chance.seeded(seed)));
    Status status = rules.status(states.get(0));
    reached =
        new Reached<>(
            states.get(0), status, status.isOver() ? rules.scores(states.get(0)) : List.of());
  }

  /** Returns whether there is a move to make. */
  public boolean goesOn() {
    return !status().isOver() && !rules.moves(state()).isEmpty();
  }

  /**
   * Seats the entrants, player 1 first, and returns what picks the move of whoever's turn it is.
   */
  public Function<S, M> seat(List<Entrant<S, M>> entrants, Dice seeds) {
    if (rules.isScored()) {
      requireSeats(
          rules.highestPlayer() == entrants.size(), rules.highestPlayer(), entrants.size());
    }
    List<Function<S, M>> players = new ArrayList<>();
    entrants.forEach(each -> players.add(each.join(game, Chance.seeded(seeds.bits()).dice())));
    return shown -> {
      int player = status().turn().orElseThrow();
      requireSeats(player <= players.size(), player, players.size());
      return players.get(player - 1).apply(shown);
    };
  }

  /** Plays the move that is picked in a state which the mover cannot tell from the real one. */
  public void playMove(Function<S, M> picker) {
    M move = picker.apply(rules.lookalike(state(), sampling));
    // Only a ChanceGame can be given this deal's generator, so the arena rolls for any other.
    reached =
        game instanceof ChanceGame
            ? rules.playAsItIs(state(), move)
            : rules.play(state(), move, rolls);
    states.add(reached.state());
    moves.add(move);
  }

  /** Returns the moves so far. */
  public List<M> moves() {
    return moves;
  }

  /** Returns the start, and the state after each move. */
  public List<S> states() {
    return states;
  }

  /** Returns the highest player who had a turn, won or has a score. */
  public int highestPlayer() {
    return Math.max(rules.highestPlayer(), status().highestPlayer());
  }

  Status status() {
    return reached.status();
  }

  boolean isScored() {
    return rules.isScored();
  }

  double scoreOf(int player) {
    if (!status().isOver()) {
      throw new IllegalStateException(
          "a game has no scores, as it is stuck or not over after "
              + moves.size()
              + " moves (see withMostMoves): "
              + state());
    }
    return reached.scores().get(player - 1);
  }

  private S state() {
    return reached.state();
  }

  /** Refuses an arena whose entrants are not one for each player. */
  public static void requireSeats(boolean fits, int players, int entrants) {
    if (!fits) {
      throw new IllegalStateException(
          "the arena needs one entrant for each player, but has " + entrants + " for " + players);
    }
  }
}
