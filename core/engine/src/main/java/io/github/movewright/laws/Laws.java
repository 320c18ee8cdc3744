package io.github.movewright.laws;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Step;
import io.github.movewright.laws.internal.Check;
import io.github.movewright.laws.internal.EndingChecks;
import io.github.movewright.laws.internal.InvariantChecks;
import io.github.movewright.laws.internal.LawRunner;
import io.github.movewright.laws.internal.SavingChecks;
import io.github.movewright.laws.internal.ValidatorChecks;
import io.github.movewright.match.GameFactory;
import io.github.movewright.river.Group;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Property tests for a game's rules, free of any test library: what every engine relies on, and
 * invariants of your own.
 *
 * <pre>{@code
 * River<String> river = River.builder(Group.of("Ann", "Bo")).seats(2).build();
 * var laws = Laws.of(river)
 *     .always("nobody is lost", s -> s.on(Bank.NEAR).size() + s.on(Bank.FAR).size() == 2);
 * laws.check(List.of(1, 0, 2)); // under jqwik, any list of integers
 * laws.checkRandomPlay(42);
 * }</pre>
 *
 * <p>A broken law throws an {@link AssertionError} with its name, the shortest list of moves found
 * that breaks it, the state, and the call that runs that case again. Laws are immutable: each
 * method that adds to them returns new ones. Interrupting the thread ends a check with a {@link
 * SearchStoppedException}.
 *
 * <p>The effort to shorten a failure is counted in states, so it always shrinks to the same case.
 * In a small game that is the shortest of all.
 *
 * <p>Along a play, each state tries the move played and 12 other listed moves, and samples the
 * unlisted ones likewise; the last state tries them all. Undo, seek and saving are checked at the
 * end of a play: the last 8 moves are undone, and 8 places sought. A hidden game's views are
 * sampled four times in each unfinished state: for every player of a game with scores, and else for
 * those who had one of the last 16 turns.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Laws<S, M> {
  private static final int PLAYS = 40;
  private static final int LONGEST_PLAY = 200;
  private static final Limits SMALL_GAME = Limits.states(100_000);

  private final Game<S, M> game;
  private final List<Check<S, M>> added;
  private final List<M> candidates;
  private final Limits limits;

  /**
   * What must hold of every accepted move.
   *
   * @param <S> a state
   * @param <M> a move
   */
  @FunctionalInterface
  public interface MoveInvariant<S, M> {
    /** Returns whether a move may lead from this state to this step. */
    boolean holds(S before, M move, Step.Accepted<S> step);
  }

  private Laws(Game<S, M> game, List<Check<S, M>> added, List<M> candidates, Limits limits) {
    this.game = game;
    this.added = added;
    this.candidates = candidates;
    this.limits = limits;
  }

  /** Returns the laws of every game, and those of each interface that this one opts into. */
  public static <S, M> Laws<S, M> of(Game<S, M> game) {
    return new Laws<>(Objects.requireNonNull(game, "game"), List.of(), List.of(), SMALL_GAME);
  }

  /**
   * Checks a river's validator alone, such as {@code referee::isSafe}: the same group always gets
   * the same answer. It asks about every group of the cast but the empty one, or about a fixed
   * sample if there are more than 4,096.
   *
   * @throws AssertionError with the smallest group found whose answer varies
   */
  public static <T> void checkValidator(Group<T> cast, Predicate<Group<T>> validator) {
    ValidatorChecks.check(cast, Objects.requireNonNull(validator, "validator"));
  }

  /**
   * Returns these laws and one more, which holds of every state, the start included, and of every
   * sample of a hidden game.
   */
  public Laws<S, M> always(String name, Predicate<? super S> invariant) {
    return and(InvariantChecks.ofStates(name, invariant));
  }

  /** Returns these laws and one more, which holds of every move played. */
  public Laws<S, M> everyMove(String name, MoveInvariant<S, M> invariant) {
    return and(
        InvariantChecks.ofMoves(name, Objects.requireNonNull(invariant, "invariant")::holds));
  }

  /**
   * Returns these laws and one more, which holds of the state before every tick and its step.
   *
   * @throws IllegalStateException if the game is not a {@link RealTimeGame}
   */
  public Laws<S, M> everyTick(String name, BiPredicate<S, Step.Accepted<S>> invariant) {
    require(game instanceof RealTimeGame, "only a RealTimeGame has ticks");
    return and(InvariantChecks.ofTicks(name, invariant));
  }

  /**
   * Returns these laws and one more: a game that is not over lists a move. It is optional because
   * many puzzles have dead ends, and because in real time a player can wait.
   */
  public Laws<S, M> neverStuck() {
    return and(EndingChecks.neverStuck());
  }

  /**
   * Returns these laws with more moves to try wherever they are not listed. The laws borrow such
   * moves from other states, so give those that no state lists, such as a cell off the board.
   */
  public Laws<S, M> withCandidates(Collection<? extends M> moves) {
    List<M> all = Stream.<M>concat(candidates.stream(), List.copyOf(moves).stream()).toList();
    return new Laws<>(game, added, all, limits);
  }

  /**
   * Returns these laws with saved matches also loaded into a game that the factory makes, which
   * shows whether the {@linkplain NotatedGame#settings settings} are complete.
   *
   * @throws IllegalStateException if the game is not a {@link NotatedGame}
   */
  public Laws<S, M> withFactory(GameFactory factory) {
    require(game instanceof NotatedGame, "only a NotatedGame can be saved");
    return and(SavingChecks.through(Objects.requireNonNull(factory, "factory")));
  }

  /** Returns these laws with limits for {@link #checkEveryState}, in place of 100,000 states. */
  public Laws<S, M> within(Limits limits) {
    return new Laws<>(game, added, candidates, Objects.requireNonNull(limits, "limits"));
  }

  /**
   * Checks one play. Each integer, whatever its value, picks a listed move by its remainder, so 0
   * picks the first. In a real-time game about a quarter of all integers wait instead, from one
   * tick to a second (100 ticks at most). What is left at the game's end is ignored. If the list
   * ends first, up to 200 random moves or ticks follow, always the same for the same list.
   *
   * @throws AssertionError if a law is broken
   */
  public void check(List<Integer> choices) {
    runner().checkAndPlayOn(List.copyOf(choices));
  }

  /**
   * Checks 40 random plays of up to 200 choices. One seed always gives the same plays.
   *
   * @throws AssertionError if a law is broken
   */
  public void checkRandomPlay(long seed) {
    checkRandomPlay(seed, PLAYS, LONGEST_PLAY);
  }

  /**
   * Checks so many random plays, whose lengths fall evenly from the longest.
   *
   * @throws AssertionError if a law is broken
   */
  public void checkRandomPlay(long seed, int plays, int longest) {
    if (plays < 1 || longest < 1) {
      throw new IllegalArgumentException(
          "expected at least 1 play of at least 1 choice, but got " + plays + " of " + longest);
    }
    LawRunner<S, M> runner = runner();
    Dice dice = Chance.seeded(seed).dice();
    for (int play = 0; play < plays; play++) {
      // Each play has its own dice, as it may leave its choices unused.
      Dice own = Chance.seeded(dice.bits()).dice();
      long length = longest - (long) longest * play / plays;
      runner.check(() -> Stream.generate(() -> (int) own.bits()).limit(length).iterator());
    }
  }

  /**
   * Checks every state that play can reach, and every move and tick between them. Undo, seek and
   * saving are checked for the ways to 64 of the states.
   *
   * @return the number of states
   * @throws AssertionError if a law is broken
   * @throws SearchStoppedException if the game is too large for the {@linkplain #within limits}
   */
  public long checkEveryState() {
    return runner().checkEveryState(limits.start());
  }

  private LawRunner<S, M> runner() {
    return LawRunner.of(game, added, candidates);
  }

  private Laws<S, M> and(Check<S, M> check) {
    List<Check<S, M>> all = Stream.concat(added.stream(), Stream.of(check)).toList();
    return new Laws<>(game, all, candidates, limits);
  }

  private void require(boolean optedIn, String rule) {
    if (!optedIn) {
      throw new IllegalStateException(rule + ", but " + game.getClass().getName() + " is not one");
    }
  }
}
