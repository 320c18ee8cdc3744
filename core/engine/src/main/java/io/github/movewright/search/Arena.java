package io.github.movewright.search;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.arena.ArenaGame;
import io.github.movewright.search.internal.arena.Entrant;
import io.github.movewright.search.internal.arena.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays opponents against each other, to see which is stronger and how sure that is. Immutable.
 *
 * <pre>{@code
 * List<Standing> standings =
 *     Arena.of(game)
 *         .withOpponent("search", (g, seed) -> MonteCarlo.of(g, seed).within(Limits.states(500)))
 *         .withRandomPlayer("random")
 *         .play(100, 1);
 * }</pre>
 *
 * <p>It takes one entrant for each player. Each deal is played once with every rotation of the
 * seats, so luck and the first move favour nobody. An entrant is shown a state that tells nothing
 * of the coming rolls, and in which all that a {@link HiddenGame} hides is drawn anew.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Arena<S, M> {
  private static final int USUAL_MOST_MOVES = 10_000;

  private final LongFunction<? extends Game<S, M>> games;
  private final List<Entrant<S, M>> entrants;
  private final Opening<S, M> opening;
  private final int mostMoves;
  private final Consumer<Played<S, M>> listener;

  /**
   * One game of an arena.
   *
   * @param seats the entrants' names, player 1 first
   * @param moves all its moves, with those of the opening
   * @param states the start, and the state after each move
   * @param <S> a state
   * @param <M> a move
   */
  public record Played<S, M>(List<String> seats, List<M> moves, List<S> states) {
    /** Copies the lists. */
    public Played {
      seats = List.copyOf(seats);
      moves = List.copyOf(moves);
      states = List.copyOf(states);
    }

    /** Returns the last state. */
    public S end() {
      return states.get(states.size() - 1);
    }

    @Override
    public String toString() {
      return seats + " played " + moves;
    }
  }

  private record Opening<S, M>(int moves, Entrant<S, M> entrant) {}

  private Arena(
      LongFunction<? extends Game<S, M>> games,
      List<Entrant<S, M>> entrants,
      Opening<S, M> opening,
      int mostMoves,
      Consumer<Played<S, M>> listener) {
    this.games = games;
    this.entrants = entrants;
    this.opening = opening;
    this.mostMoves = mostMoves;
    this.listener = listener;
  }

  /**
   * Returns an arena with no entrants. Each deal has rolls of its own.
   *
   * @throws IllegalArgumentException if the game runs in real time
   */
  public static <S, M> Arena<S, M> of(Game<S, M> game) {
    TurnBasedRules.requireTurnBased(game);
    return ofSeeded(seed -> game);
  }

  /** Returns an arena for a game whose start depends on a seed, such as one that deals cards. */
  public static <S, M> Arena<S, M> ofSeeded(LongFunction<? extends Game<S, M>> games) {
    Objects.requireNonNull(games, "games");
    return new Arena<>(
        games,
        List.of(),
        new Opening<>(0, Entrant.random("opening")),
        USUAL_MOST_MOVES,
        played -> {});
  }

  /**
   * Returns this arena with one more entrant, an opponent that is made anew for each game.
   *
   * @param opponents makes it from the game and a seed, with limits if the game is large
   * @throws IllegalArgumentException if the name is taken
   */
  public Arena<S, M> withOpponent(
      String name, BiFunction<Game<S, M>, Long, ? extends Opponent<S, M>> opponents) {
    Objects.requireNonNull(opponents, "opponents");
    return with(
        new Entrant<>(
            name,
            (game, dice) -> {
              Opponent<S, M> opponent = forNewGame(opponents.apply(game, dice.bits()));
              return state -> opponent.choose(state).orElseThrow().move();
            }));
  }

  /**
   * Returns this arena with one more entrant, which plays by a rule of thumb.
   *
   * @param policy returns a legal move, and takes any chance that it needs from the dice
   * @throws IllegalArgumentException if the name is taken
   */
  public Arena<S, M> withPolicy(String name, BiFunction<? super S, Dice, ? extends M> policy) {
    return with(Entrant.following(name, policy));
  }

  /**
   * Returns this arena with one more entrant, which picks its moves at random.
   *
   * @throws IllegalArgumentException if the name is taken
   */
  public Arena<S, M> withRandomPlayer(String name) {
    return with(Entrant.random(name));
  }

  /**
   * Returns this arena with the first moves of each deal played by a policy. Without that, entrants
   * that use no chance play the same game every time.
   *
   * @throws IllegalArgumentException if the number of moves is negative
   */
  public Arena<S, M> withOpening(int moves, BiFunction<? super S, Dice, ? extends M> policy) {
    if (moves < 0) {
      throw new IllegalArgumentException("the moves of an opening cannot be negative: " + moves);
    }
    return new Arena<>(
        games,
        entrants,
        new Opening<>(moves, Entrant.following("opening", policy)),
        mostMoves,
        listener);
  }

  /**
   * Returns this arena ending a game as a draw after so many moves, in place of 10,000. A game with
   * scores must end before that.
   *
   * @throws IllegalArgumentException if that is less than 1
   */
  public Arena<S, M> withMostMoves(int most) {
    if (most < 1) {
      throw new IllegalArgumentException("a game needs at least 1 move, but got " + most);
    }
    return new Arena<>(games, entrants, opening, most, listener);
  }

  /** Returns this arena with one more listener, which is given each game as it ends. */
  public Arena<S, M> onGame(Consumer<? super Played<S, M>> listener) {
    Objects.requireNonNull(listener, "listener");
    return new Arena<>(games, entrants, opening, mostMoves, this.listener.andThen(listener));
  }

  /** Plays as {@link #report} does, and returns each entrant's standing, in the order of entry. */
  public List<Standing> play(int count, long seed) {
    return report(count, seed).entrants();
  }

  /**
   * Plays on this thread. One seed always gives the same games, unless an entrant has a limit on
   * time.
   *
   * @param count how many games; a multiple of the number of entrants
   * @throws IllegalArgumentException if the games cannot be shared out evenly over the seats
   * @throws IllegalStateException if the entrants are not one for each player, or a game with
   *     scores does not end
   * @throws SearchStoppedException if the thread is interrupted
   */
  public ArenaReport report(int count, long seed) {
    int seats = entrants.size();
    if (seats == 0) {
      throw new IllegalStateException("the arena has no entrants");
    }
    if (count < 1 || count % seats != 0) {
      throw new IllegalArgumentException(
          "to rotate the seats, the games must be a positive multiple of " + seats + ": " + count);
    }
    List<Tally> tallies = Stream.generate(() -> new Tally(seats)).limit(seats).toList();
    List<Tally> bySeat = Stream.generate(() -> new Tally(seats)).limit(seats).toList();
    IntSummaryStatistics lengths = new IntSummaryStatistics();
    Budget budget = Limits.none().start();
    Dice dice = Chance.seeded(seed).dice();
    int players = 1;
    for (int deal = 0; deal < count / seats; deal++) {
      long dealSeed = dice.bits();
      Game<S, M> game = RuleException.call("games", () -> dealSeed, () -> games.apply(dealSeed));
      Chance luck = Chance.seeded(dice.bits());
      for (int shift = 0; shift < seats; shift++) {
        List<Entrant<S, M>> seated = new ArrayList<>(entrants);
        Collections.rotate(seated, shift);
        ArenaGame<S, M> played =
            budget
                .run(() -> new Answer.Found<>(playOne(game, luck.dice(), seated, dice, budget)))
                .orElseThrow();
        players = Math.max(players, played.highestPlayer());
        for (int index = 0; index < seats; index++) {
          tallies.get(index).add(played, 1 + (index + shift) % seats);
          bySeat.get(index).add(played, 1 + index);
        }
        lengths.accept(played.moves().size());
        List<String> names = seated.stream().map(Entrant::name).toList();
        listener.accept(new Played<>(names, played.moves(), played.states()));
      }
      if (deal == 0 && players < seats) {
        players = Math.max(players, new GuardedGame<>(game).players());
      }
    }
    // A seat too many would count as lost. Only now is it clear that no late player needs it.
    ArenaGame.requireSeats(players >= seats, players, seats);
    return new ArenaReport(
        standings(tallies, index -> entrants.get(index).name()),
        standings(bySeat, index -> "player " + (index + 1)),
        lengths.getMin(),
        lengths.getAverage(),
        lengths.getMax());
  }

  private static List<Standing> standings(List<Tally> tallies, IntFunction<String> names) {
    return IntStream.range(0, tallies.size())
        .mapToObj(index -> tallies.get(index).standing(names.apply(index)))
        .toList();
  }

  private ArenaGame<S, M> playOne(
      Game<S, M> game, Dice luck, List<Entrant<S, M>> seated, Dice seeds, Budget budget) {
    ArenaGame<S, M> played = new ArenaGame<>(game, luck);
    Function<S, M> opener = opening.entrant().join(game, luck);
    Function<S, M> players = played.seat(seated, seeds);
    while (played.moves().size() < mostMoves && played.goesOn()) {
      played.playMove(played.moves().size() < opening.moves() ? opener : players);
      // An opponent that is interrupted answers in haste, which must not count against it.
      if (!budget.spend() || Thread.currentThread().isInterrupted()) {
        budget.stop(Limit.INTERRUPTED);
        throw new SearchStoppedException(budget.stopped());
      }
    }
    return played;
  }

  // One opponent may be given for every game, and must not carry its memory from one to the next.
  private static <S, M> Opponent<S, M> forNewGame(Opponent<S, M> opponent) {
    if (opponent instanceof MonteCarlo<S, M> sampler) {
      return sampler.forNewGame();
    }
    return opponent instanceof AlphaBeta<S, M> searcher ? searcher.forNewGame() : opponent;
  }

  private Arena<S, M> with(Entrant<S, M> entrant) {
    if (entrants.stream().anyMatch(other -> other.name().equals(entrant.name()))) {
      throw new IllegalArgumentException("the name is taken: " + entrant.name());
    }
    List<Entrant<S, M>> all = Stream.concat(entrants.stream(), Stream.of(entrant)).toList();
    return new Arena<>(games, all, opening, mostMoves, listener);
  }
}
