package io.github.movewright.search;

import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.alphabeta.AlphaBetaOptions;
import io.github.movewright.search.internal.alphabeta.Helpers;
import io.github.movewright.search.internal.alphabeta.IterativeDeepening;
import io.github.movewright.search.internal.alphabeta.LazySmp;
import io.github.movewright.search.internal.alphabeta.SharedWin;
import io.github.movewright.search.internal.circles.LineOfPlay;
import io.github.movewright.search.internal.map.MapFirst;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * An opponent for two-player games that looks ever deeper with alpha-beta search and a table of the
 * states it has seen. Given the time, it plays perfectly: it wins as soon as it can, and loses as
 * late.
 *
 * <pre>{@code
 * Choice<M> choice = AlphaBeta.of(game).choose(game.start()).orElseThrow();
 * }</pre>
 *
 * <p>A game too large to search to its end needs {@link #within limits}, and is played far better
 * with an {@link #withEvaluation evaluation}. A player may move twice in a row, states may repeat,
 * and a game may be of any length. If play can go round in circles and the game is small enough for
 * a map, as {@link MonteCarlo} describes, it solves the whole game at once.
 *
 * <p>Where a move rolls, it plays that move once for each way that its dice can fall, and takes the
 * average (expectiminimax); each outcome counts as a state. That is exact for {@code below}, {@code
 * pick} and {@code shuffled} while no outcome is rarer than 1 in 1,296. For rarer outcomes, {@code
 * fraction} or {@code bits}, it takes 64 samples. In an average a win counts as 1 or, with an
 * evaluation, as the first power of two above every rating met.
 *
 * <p>In a {@link ScoredGame} it plays for the highest score that the other player cannot deny it,
 * which is perfect play if the two scores always add up to the same. It skips moves and so cannot
 * know that they do: such a choice is never called proved. A game may also be for one player.
 *
 * <p>If it sees to the end and has met a shared win, or scores with another sum, both players can
 * gain. It then spends what is left of its limits on {@link MonteCarlo}, which lets each play for
 * themselves, and gives that choice unless a limit left too little for it. Before it calls a draw
 * proved, it looks for a shared win among the moves that it skipped: among all of them if the rest
 * of the game has at most 256, and else in a sample.
 *
 * <p>With no limit at all it searches until it has seen enough or the heap runs short; with dice,
 * or a shortlist of one move, for ten million states at most. Under a limit on states, time or
 * depth it remembers about a million states.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class AlphaBeta<S, M> implements Opponent<S, M> {
  private static final int TABLE_GENERATION = 1 << 19;
  private static final int MOST_HELPERS = 15;

  /** With so many times the states in which alpha-beta saw the end, samples are to be trusted. */
  private static final int AMPLE_SAMPLING = 100;

  private final Game<S, M> game;
  private final AlphaBetaOptions<S, M> options;
  private final Limits limits;
  private final BiFunction<Integer, Budget, Helpers<S, M>> helpers;
  private final LineOfPlay<S, M> line;

  private AlphaBeta(
      Game<S, M> game,
      AlphaBetaOptions<S, M> options,
      Limits limits,
      BiFunction<Integer, Budget, Helpers<S, M>> helpers,
      LineOfPlay<S, M> line) {
    this.game = game;
    this.options = options;
    this.limits = Objects.requireNonNull(limits, "limits");
    this.helpers = helpers;
    this.line = line;
  }

  /**
   * Returns an opponent with no limits, which tries every move and rates every unfinished game as
   * even.
   *
   * @throws IllegalArgumentException if the game runs in real time, is a {@link HiddenGame}, or
   *     states more than two players
   */
  public static <S, M> AlphaBeta<S, M> of(Game<S, M> game) {
    TurnBasedRules<S, M> rules = new TurnBasedRules<>(TurnBasedRules.requireTurnBased(game));
    if (rules.isHidden()) {
      throw new IllegalArgumentException(
          "use MonteCarlo for a HiddenGame: alpha-beta would see what is hidden");
    }
    if (rules.highestPlayer() > 2) {
      throw new IllegalArgumentException(
          "use MonteCarlo for "
              + rules.highestPlayer()
              + " players: alpha-beta plays for two at most");
    }
    return new AlphaBeta<>(
        game,
        new AlphaBetaOptions<>(null, null, false),
        Limits.none(),
        Helpers::none,
        new LineOfPlay<>());
  }

  /**
   * Returns this opponent with a rating of the unfinished states at which it stops looking.
   *
   * @param evaluation how good a state is <em>for player 1</em>, whoever is to move; 0 is as good
   *     as a draw, and any win is better than any rating. In a {@link ScoredGame} it is how far
   *     above a draw player 1 can expect to score.
   */
  public AlphaBeta<S, M> withEvaluation(ToIntFunction<? super S> evaluation) {
    Objects.requireNonNull(evaluation, "evaluation");
    return with(new AlphaBetaOptions<>(evaluation, options.shortlist(), options.ratesEveryMove()));
  }

  /**
   * Returns this opponent trying only some moves, or all of them in a better order. Once a legal
   * move has been left out, the choice is not proved.
   *
   * @param shortlist the legal moves worth trying in an unfinished state, likeliest first; an empty
   *     list stands for all of them
   */
  public AlphaBeta<S, M> withShortlist(Function<? super S, ? extends List<M>> shortlist) {
    Objects.requireNonNull(shortlist, "shortlist");
    return with(new AlphaBetaOptions<>(options.evaluation(), shortlist, options.ratesEveryMove()));
  }

  /**
   * Returns this opponent finding the value of every {@linkplain Choice#candidates candidate},
   * where it would otherwise drop a move as soon as it is known to be no better. That takes more
   * states.
   */
  public AlphaBeta<S, M> withEveryMoveRated() {
    return with(new AlphaBetaOptions<>(options.evaluation(), options.shortlist(), true));
  }

  /**
   * Returns this opponent using so many threads, of which the caller's is one and the default. They
   * share what they find, so the choice depends on their timing. It therefore uses them only under
   * a limit on time and none on states; under other limits the choice is that of one thread. Only
   * the caller's states are counted. Your rules are called from all threads, but never after the
   * answer is returned. Code for a web page must not call this.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public AlphaBeta<S, M> withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("the threads must be at least 1, but are " + threads);
    }
    int count = Math.min(threads - 1, MOST_HELPERS);
    return new AlphaBeta<>(
        game,
        options,
        limits,
        count == 0
            ? Helpers::none
            : (generation, budget) -> new LazySmp<>(count, generation, budget),
        line);
  }

  @Override
  public AlphaBeta<S, M> within(Limits limits) {
    return new AlphaBeta<>(game, options, limits, helpers, line);
  }

  @Override
  public Answer<Choice<M>> choose(S state) {
    return TurnBasedRules.apart(state, () -> search(state));
  }

  /** Returns this opponent with an empty memory of its own. */
  AlphaBeta<S, M> forNewGame() {
    return new AlphaBeta<>(game, options, limits, helpers, new LineOfPlay<>());
  }

  private Answer<Choice<M>> search(S state) {
    TurnBasedRules<S, M> rules = new TurnBasedRules<>(game);
    S root = rules.withoutChance(state);
    Status status = rules.status(root);
    if (status.isOver() || rules.moves(root).isEmpty()) {
      return Choice.noMove(status);
    }
    // With no limits only a full heap can end an endless search, so then the table drops nothing.
    int generation = limits.boundsNothing() ? Integer.MAX_VALUE : TABLE_GENERATION;
    Budget budget = limitsInForce(root).start();
    LineOfPlay<S, M>.Visit visit =
        line.visit(
            rules, root, budget.statesLeft(), () -> budget.proceed() && budget.hasHalfLeft());
    AlphaBetaOptions<S, M> bounded =
        new AlphaBetaOptions<>(
            options.evaluation(),
            options.shortlist(),
            options.ratesEveryMove() || visit.weighsEveryMove(),
            limits.boundsNothing() ? MonteCarlo.LAST_RESORT.mostStates : Long.MAX_VALUE,
            visit.sinceCircle());
    IterativeDeepening<S, M> search;
    Choice<M> choice;
    try (Helpers<S, M> started =
        limits.endsByTheClock()
            ? helpers.apply(generation, budget)
            : Helpers.none(generation, budget)) {
      search = new IterativeDeepening<>(rules, bounded, started, budget, root, limits.mostDepth);
      // With no limits it sees the end anyway, and a map would pass over a shortlist.
      AnytimeSearch<M> whole =
          limits.boundsNothing() || options.shortlist() != null
              ? search
              : new MapFirst<>(rules, budget, budget::hasHalfLeft, root, search);
      choice = Choice.madeBy(whole, budget).orElseThrow();
    }
    boolean isInDoubt =
        choice.limit().isEmpty()
            && (search.bothCanGain()
                || (search.outcome().filter(Status::isDrawn).isPresent()
                    && SharedWin.isWithinReach(rules, root, budget)));
    return new Answer.Found<>(
        isInDoubt
            ? visit.leaveBy(withEachForThemselves(state, choice, budget), 0)
            : visit.leaveBy(choice, search.evenValue()));
  }

  /** Takes a choice that expects the other to deny it everything, which the other need not want. */
  private Choice<M> withEachForThemselves(S state, Choice<M> wary, Budget budget) {
    Progress first = wary.progress();
    Choice<M> sampled =
        MonteCarlo.of(game, 0).within(budget.limitsLeft()).choose(state).orElseThrow();
    Progress second = sampled.progress();
    boolean isSound =
        sampled.limit().isEmpty() || second.states() / AMPLE_SAMPLING >= first.states();
    return new Choice<>(
        (isSound ? sampled : wary).candidates(),
        sampled.outcome().filter(end -> isSound),
        sampled.limit(),
        new Progress(
            first.states() + second.states(),
            Math.max(first.depth(), second.depth()),
            first.elapsed().plus(second.elapsed()),
            ""));
  }

  // A shortlist of one move leaves nothing to choose, so its search must not fill the heap.
  Limits limitsInForce(S root) {
    boolean needsAnEnd = limits.boundsNothing() && options.shortlistOf(root).size() == 1;
    return needsAnEnd ? limits.and(MonteCarlo.LAST_RESORT) : limits;
  }

  private AlphaBeta<S, M> with(AlphaBetaOptions<S, M> changed) {
    return new AlphaBeta<>(game, changed, limits, helpers, line);
  }
}
