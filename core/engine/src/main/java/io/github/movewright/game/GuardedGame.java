package io.github.movewright.game;

import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.internal.DiceMonitor;
import io.github.movewright.internal.DiceScript;
import io.github.movewright.internal.StandInDice;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A game as every engine calls it, and as your own may: a rule that throws or returns null comes
 * out as a {@link RuleException} with that rule's name.
 *
 * @param game the rules; ask this, not the guard, whether it is a {@link CostedGame} or the like
 * @param <S> a state
 * @param <M> a move
 */
public record GuardedGame<S, M>(Game<S, M> game) implements Game<S, M> {
  private static final int RANDOM_GAMES = 4;
  private static final int FEWEST_MOVES = 12;
  private static final int MOST_MOVES = 200;
  private static final int MOST_MOVES_LISTED = 10_000;

  /** Refuses a null game. */
  public GuardedGame {
    Objects.requireNonNull(game, "game");
  }

  @Override
  public S start() {
    return RuleException.call("start", () -> "the first state", game::start);
  }

  @Override
  public List<M> moves(S state) {
    try {
      return LegalMoves.read(Objects.requireNonNull(game.moves(state), "it returned null"));
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("moves", state, thrown);
    }
  }

  @Override
  public Step<S> play(S state, M move) {
    try {
      return Objects.requireNonNull(game.play(state, move), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("play", move + " in " + state, thrown);
    }
  }

  @Override
  public Status status(S state) {
    try {
      return Objects.requireNonNull(game.status(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("status", state, thrown);
    }
  }

  @Override
  public Measure<S, M> measure() {
    return RuleException.call("measure", () -> "the game", game::measure);
  }

  @Override
  public int players() {
    int players = RuleException.call("players", () -> "the game", game::players);
    if (players < 1) {
      throw new IllegalStateException("players() is " + players + ", but must be at least 1");
    }
    return players;
  }

  /**
   * Returns whether the rules may roll dice during play, however late: if the first state holds a
   * {@link Chance}, or this is a {@link ChanceGame}. Rules that make a generator as they go are
   * caught if they do so in a few {@linkplain #playAtRandom random games}. A caller keeps the
   * answer.
   */
  public boolean rolls() {
    if (game instanceof ChanceGame || holdsChance()) {
      return true;
    }
    boolean atFirst = takesDice();
    // A rule that fills a cache from a seed draws only the first time.
    return atFirst && takesDice();
  }

  /** Returns whether a move draws from a {@link Chance}, whatever comes of the draw. */
  public boolean rolls(S state, M move) {
    DiceScript draws = new DiceScript();
    StandInDice dice = new StandInDice(0);
    dice.rewind(0, draws);
    dice.beginMove(true);
    DiceMonitor monitor = DiceMonitor.ofThisThread();
    StandInDice before = monitor.handOut(dice);
    try {
      play(state, move);
    } finally {
      monitor.handOut(before);
    }
    return draws.isAbandoned() || draws.probability() < 1;
  }

  // A state is a value, so whatever its class, comparing, hashing or printing it meets its parts.
  @SuppressWarnings("ReturnValueIgnored")
  private boolean holdsChance() {
    DiceMonitor monitor = DiceMonitor.ofThisThread();
    try {
      S first = start();
      S again = start();
      long before = monitor.met();
      first.equals(again);
      first.hashCode();
      first.toString();
      return monitor.met() > before;
    } catch (RuntimeException faulty) {
      return true;
    }
  }

  private boolean takesDice() {
    DiceMonitor monitor = DiceMonitor.ofThisThread();
    LongSummaryStatistics taken = new LongSummaryStatistics();
    try {
      playAtRandom(start(), state -> taken.accept(monitor.taken()));
    } catch (RuleException faulty) {
      // A faulty rule is reported when play gets there, and must not keep the game from opening.
    }
    return taken.getMax() > taken.getMin();
  }

  /**
   * Plays four random games from a state, the same on every call, and shows the visitor each state.
   * A game is broken off after 200 moves, or sooner where there are many moves to choose from.
   */
  public void playAtRandom(S from, Consumer<? super S> visitor) {
    Dice dice = Chance.seeded(0).dice();
    for (int round = 0; round < RANDOM_GAMES; round++) {
      Chance luck = Chance.seeded(round);
      S state =
          game instanceof ChanceGame<S, M> rolled
              ? RuleException.call("withChance", () -> from, () -> rolled.withChance(from, luck))
              : from;
      long listed = 0;
      for (int made = 0; made < MOST_MOVES; made++) {
        visitor.accept(state);
        if (status(state).isOver() || (made >= FEWEST_MOVES && listed > MOST_MOVES_LISTED)) {
          break;
        }
        List<M> moves = moves(state);
        if (moves.isEmpty() || !(play(state, dice.pick(moves)) instanceof Step.Accepted<S> step)) {
          break;
        }
        listed += moves.size();
        state = step.orElseThrow();
      }
    }
  }

  /** Returns the state a tick later, which in a turn-based game is the same. */
  public Step.Accepted<S> tick(S state) {
    return game instanceof RealTimeGame<S, M> realTime
        ? RuleException.call("tick", () -> state, () -> realTime.tick(state))
        : Step.to(state);
  }
}
