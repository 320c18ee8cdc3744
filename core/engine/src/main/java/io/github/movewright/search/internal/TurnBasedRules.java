package io.github.movewright.search.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Refusal;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.internal.DiceMonitor;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game as one opponent's search calls it, on the thread that made this. It names the rule at
 * fault, takes out of a state what the player cannot know, and replaces the dice.
 */
public final class TurnBasedRules<S, M> {
  /** Stands in every state for the real generator, so states that differ only in that are one. */
  private static final Chance BLANK = Chance.seeded(StandInDice.BLANK);

  /** Leaves room above all scores for alpha-beta's wins, and for sums of many. */
  private static final double HIGHEST_SCORE = 1e280;

  /** How many rolls a listed move is given to be accepted, where that depends on the roll. */
  private static final int MOST_ROLLS = 1_000;

  private final GuardedGame<S, M> game;
  private final @Nullable ChanceGame<S, M> chanceGame;
  private final @Nullable HiddenGame<S, M> hiddenGame;
  private final @Nullable ScoredGame<S, M> scoredGame;
  private final DiceMonitor monitor = DiceMonitor.ofThisThread();
  private int players;
  private boolean hasChance;

  /** Wraps a game that {@link #requireTurnBased} accepts. */
  public TurnBasedRules(Game<S, M> game) {
    this(
        new GuardedGame<>(game),
        game instanceof ScoredGame ? new GuardedGame<>(game).players() : 1);
  }

  private TurnBasedRules(GuardedGame<S, M> game, int players) {
    this.game = game;
    this.players = players;
    chanceGame = game.game() instanceof ChanceGame<S, M> chance ? chance : null;
    hiddenGame = game.game() instanceof HiddenGame<S, M> hidden ? hidden : null;
    scoredGame = game.game() instanceof ScoredGame<S, M> scored ? scored : null;
    hasChance = chanceGame != null;
  }

  /** Returns a maker of rules that know what these know now, for the thread that calls it. */
  public Supplier<TurnBasedRules<S, M>> copier() {
    int playersNow = players;
    boolean hasChanceNow = hasChance;
    return () -> {
      TurnBasedRules<S, M> copy = new TurnBasedRules<>(game, playersNow);
      copy.hasChance = hasChanceNow;
      return copy;
    };
  }

  /** Takes in what a copy has found out about the game. */
  public void learnFrom(TurnBasedRules<S, M> copy) {
    players = Math.max(players, copy.players);
    hasChance |= copy.hasChance;
  }

  /**
   * Runs a search with dice of its own, even if a rule in another search has started it.
   *
   * @throws IllegalStateException if the rules have changed the state that it began from
   */
  public static <T> T apart(Object root, Supplier<T> search) {
    int before = DeepValues.fingerprint(root);
    DiceMonitor monitor = DiceMonitor.ofThisThread();
    StandInDice outer = monitor.handOut(null);
    try {
      return search.get();
    } finally {
      monitor.handOut(outer);
      // This replaces whatever else was thrown, which the change has caused.
      requireUnchanged(root, before);
    }
  }

  private static void requireUnchanged(Object state, int fingerprint) {
    if (DeepValues.fingerprint(state) != fingerprint) {
      throw new IllegalStateException(
          "a state was changed in place: it has become "
              + DeepValues.text(state)
              + ". Copy an array or a collection before you change it, and put the copy into a new state.");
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

  /** Returns whether a move has taken dice, or this is a {@link ChanceGame}. */
  public boolean hasChance() {
    return hasChance;
  }

  /** Returns whether this is a {@link ChanceGame}, whose generator {@link #withChance} replaces. */
  public boolean swapsChance() {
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

  /** Has a player rated from now on, though no state of the search may give them a turn. */
  public void include(int player) {
    players = Math.max(players, player);
  }

  /** Returns the number of players, which may take some random games to find. */
  public int players() {
    return game.players();
  }

  /** Returns the game's real start, with its secrets. */
  public S start() {
    return game.start();
  }

  /** Returns whose turn it is, or how the game ended. */
  public Status status(S state) {
    Status status = game.status(state);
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
    return game.moves(state);
  }

  /** Returns the legal moves, of which a search tries the {@link LegalMoves#candidatesOf}. */
  public List<M> unreadMoves(S state) {
    return LegalMoves.unread(game, state);
  }

  /** Returns how often the rules have taken dice on this thread. */
  public long diceTaken() {
    return monitor.taken();
  }

  /** Plays a move with the game's own dice; null if it is refused. */
  public @Nullable Reached<S> tryAsItIs(S state, M move) {
    S next = stateAfter(state, move);
    if (next == null) {
      return null;
    }
    Status status = status(next);
    return new Reached<>(next, status, status.isOver() ? scores(next) : List.<Double>of());
  }

  /** Does as {@link #tryAsItIs}, but asks the rules nothing about the next state. */
  public @Nullable S stateAfter(S state, M move) {
    return game.play(state, move) instanceof Step.Accepted<S> step ? step.state() : null;
  }

  /** Plays a move with a search's dice; null if it is refused. */
  public @Nullable Reached<S> tryPlay(S state, M move, StandInDice dice) {
    // A rule may fill a cache from a seed, and must fill it with the real draws. So a seeded
    // generator is replaced only on a second try, by when the cache is full.
    if (hasChance) {
      Reached<S> next = tryOnce(state, move, dice, false);
      if (!dice.sparedSeeded()) {
        return next;
      }
    } else {
      long taken = monitor.taken();
      Reached<S> next = tryAsItIs(state, move);
      if (monitor.taken() == taken) {
        return next;
      }
    }
    return tryOnce(state, move, dice, true);
  }

  /** Plays a move once, with a search's dice for blank generators, or for all. */
  public @Nullable Reached<S> tryOnce(S state, M move, StandInDice dice, boolean replacesSeeded) {
    dice.beginMove(replacesSeeded);
    StandInDice outer = monitor.handOut(dice);
    try {
      return tryAsItIs(state, move);
    } finally {
      monitor.handOut(outer);
      hasChance |= dice.wereTaken();
    }
  }

  /** Plays a listed move with a search's dice. */
  public Reached<S> play(S state, M move, StandInDice dice) {
    Reached<S> next = tryPlay(state, move, dice);
    // Rules that work out the player's roll from the generator accept a move only for some rolls.
    for (int rolls = 1; next == null && dice.wereTaken() && rolls < MOST_ROLLS; rolls++) {
      next = tryOnce(state, move, dice, true);
    }
    return next == null ? playAsItIs(state, move) : next;
  }

  /** Plays a listed move with the game's own dice. */
  public Reached<S> playAsItIs(S state, M move) {
    Reached<S> next = tryAsItIs(state, move);
    if (next == null) {
      String reason = game.play(state, move).refusal().map(Refusal::reason).orElse("at times");
      throw new IllegalStateException(
          move + " is listed as a move in " + state + ", but refused: " + reason);
    }
    return next;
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

  /** Returns a random state that has this {@link #view}. */
  public S sample(S view, int player, Dice dice) {
    HiddenGame<S, M> rules = hiddenGame;
    // Seeding anew keeps a search that has the game's own seed from drawing what the game does.
    return rules == null
        ? view
        : withoutChance(
            RuleException.call(
                "sample",
                () -> view,
                () -> rules.sample(view, player, Chance.seeded(dice.bits()).dice())));
  }

  /** Returns a random state that the mover cannot tell from this one, unless the game is over. */
  public S lookalike(S state, Dice dice) {
    int player = status(state).turn().orElse(0);
    return player == 0
        ? state
        : withChance(sample(view(state, player), player, dice), Chance.seeded(dice.bits()));
  }
}
