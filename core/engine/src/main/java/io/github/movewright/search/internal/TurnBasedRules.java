package io.github.movewright.search.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.internal.DiceMonitor;
import io.github.movewright.internal.DiceScript;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game as one opponent's search calls it, on the thread that made this. It names the rule at
 * fault, takes out of a state what the player cannot know, and notices draws of chance.
 */
public final class TurnBasedRules<S, M> {
  /** Stands in every state for the real generator, so states that differ only in that are one. */
  private static final Chance BLANK = Chance.seeded(DiceScript.SEED);

  /** Leaves room above all scores for alpha-beta's wins, and for sums of many. */
  private static final double HIGHEST_SCORE = 1e280;

  private final GuardedGame<S, M> game;
  private final @Nullable ChanceGame<S, M> chanceGame;
  private final @Nullable HiddenGame<S, M> hiddenGame;
  private final @Nullable ScoredGame<S, M> scoredGame;
  private final DiceMonitor monitor = DiceMonitor.ofThisThread();
  private int players = 1;
  private boolean readsTheFuture;

  /** Wraps a game that {@link #requireTurnBased} accepts. */
  public TurnBasedRules(Game<S, M> game) {
    this.game = new GuardedGame<>(game);
    chanceGame = game instanceof ChanceGame<S, M> chance ? chance : null;
    hiddenGame = game instanceof HiddenGame<S, M> hidden ? hidden : null;
    scoredGame = game instanceof ScoredGame<S, M> scored ? scored : null;
    if (scoredGame != null) {
      players = this.game.players();
    }
  }

  /** Returns the game, unless it runs in real time. */
  public static <S, M> Game<S, M> requireTurnBased(Game<S, M> game) {
    if (Objects.requireNonNull(game, "game") instanceof RealTimeGame) {
      throw new IllegalArgumentException(
          "an opponent needs a turn-based game, and would ignore this one's clock");
    }
    return game;
  }

  /** Returns whether this is a {@link ChanceGame}. */
  public boolean hasChance() {
    return chanceGame != null;
  }

  /** Returns whether this is a {@link HiddenGame}. */
  public boolean isHidden() {
    return hiddenGame != null;
  }

  /** Returns whether this is a {@link ScoredGame}. */
  public boolean isScored() {
    return scoredGame != null;
  }

  /**
   * Returns the highest player whom this search has had to rate: one who had a turn, or a score. A
   * search is too short to ask {@link Game#players}, which may play whole games.
   */
  public int highestPlayer() {
    return players;
  }

  /** Returns whether the rules drew from a generator that a search cannot replace. */
  public boolean readsTheFuture() {
    return readsTheFuture;
  }

  /** Returns whose turn it is, or how the game ended. */
  public Status status(S state) {
    long taken = monitor.taken();
    Status status = game.status(state);
    noticeDiceSince(taken);
    int turn = status.turn().orElse(1);
    if (turn > players) {
      if (isScored()) {
        throw new IllegalStateException(
            "players() is " + players + ", but the status of " + state + " is: " + status);
      }
      players = turn;
    }
    return status;
  }

  /** Returns the legal moves. */
  public List<M> moves(S state) {
    long taken = monitor.taken();
    List<M> moves = game.moves(state);
    noticeDiceSince(taken);
    return moves;
  }

  /** Returns the state after a listed move. */
  public S play(S state, M move) {
    long taken = monitor.taken();
    Step<S> step = game.play(state, move);
    noticeDiceSince(taken);
    if (step instanceof Step.Refused<S> refused) {
      throw new IllegalStateException(
          move + " is listed as a move in " + state + ", but refused: " + refused.cause().reason());
    }
    return step.orElseThrow();
  }

  /** Plays a move in a state that is {@link #withoutChance}, with the draws that a script says. */
  public S play(S state, M move, DiceScript script) {
    DiceScript outer = monitor.follow(script);
    try {
      return play(state, move);
    } finally {
      monitor.follow(outer);
    }
  }

  /** Returns the move that a user's rule picks in a state, which must be among its legal ones. */
  public static <S, M> M picked(String rule, S state, List<M> legal, Supplier<? extends M> pick) {
    M move = RuleException.call(rule, () -> state, pick);
    if (!legal.contains(move)) {
      throw new IllegalStateException(
          "\"" + rule + "\" picked " + move + ", which is not a legal move in " + state);
    }
    return move;
  }

  /** Returns each player's score in a finished game, or none if the game has no scores. */
  public List<Double> scores(S end) {
    ScoredGame<S, M> scored = scoredGame;
    if (scored == null) {
      return List.of();
    }
    List<Double> scores = new ArrayList<>(players);
    while (scores.size() < players) {
      int player = scores.size() + 1;
      double score = RuleException.call("score", () -> end, () -> scored.score(end, player));
      scores.add(requireInRange(score, "score", end, player));
    }
    return scores;
  }

  /** Returns what a rule says that a state is worth to a player, if a search can work with it. */
  public double requireInRange(double value, String rule, S state, int player) {
    double most = isScored() ? HIGHEST_SCORE : 1;
    if (Math.abs(value) <= most) {
      return value + 0.0; // never a negative zero
    }
    throw new IllegalStateException(
        "the "
            + rule
            + " of "
            + state
            + " for player "
            + player
            + " is "
            + value
            + ", but must be from "
            + -most
            + " to "
            + most);
  }

  /** Returns the state with another generator, if this is a {@link ChanceGame}. */
  public S withChance(S state, Chance chance) {
    ChanceGame<S, M> rules = chanceGame;
    return rules == null
        ? state
        : RuleException.call("withChance", () -> state, () -> rules.withChance(state, chance));
  }

  /** Returns the state with no trace of its generator. */
  public S withoutChance(S state) {
    return withChance(state, BLANK);
  }

  /** Returns all that a player knows of a state. */
  public S view(S state, int player) {
    HiddenGame<S, M> rules = hiddenGame;
    S whole = withoutChance(state);
    return rules == null
        ? whole
        : RuleException.call("view", () -> whole, () -> rules.view(whole, player));
  }

  /** Returns a random state that has this {@link #view}, with a future of its own. */
  public S sample(S view, int player, Dice dice) {
    HiddenGame<S, M> rules = hiddenGame;
    // Seeding anew keeps a search that has the game's own seed from drawing what the game does.
    S whole =
        rules == null
            ? view
            : RuleException.call(
                "sample",
                () -> view,
                () -> rules.sample(view, player, Chance.seeded(dice.bits()).dice()));
    return withChance(whole, Chance.seeded(dice.bits()));
  }

  /** Returns a random state that the mover cannot tell from this one, unless the game is over. */
  public S lookalike(S state, Dice dice) {
    int player = status(state).turn().orElse(0);
    return player == 0 ? state : sample(view(state, player), player, dice);
  }

  private void noticeDiceSince(long taken) {
    if (monitor.taken() != taken && !readsTheFuture && !hasChance()) {
      readsTheFuture = true;
      ChanceWarning.logOnce(game.game().getClass().getName());
    }
  }
}
