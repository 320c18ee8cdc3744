package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Status;
import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.Limit;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One choice by alpha-beta: it looks deeper and deeper, so it has a move whenever it must stop. */
public final class IterativeDeepening<S, M> implements AnytimeSearch<M> {
  /** An evaluation can keep the values of a cycle swinging for ever. */
  private static final int DEEPEST_TO_CONVERGE = 100_000;

  private final TurnBasedRules<S, M> rules;
  private final LeafValues<S> values;
  private final TranspositionTable<S, M> table;
  private final PrincipalVariationSearch<S, M> search;
  private final Helpers<S, M> helpers;
  private final Budget budget;
  private final boolean ratesEveryMove;
  private final S state;
  private final int mostDepth;
  private final int side;
  private final List<M> moves;
  private final List<RootMove<M>> rootMoves;
  private final ScoreBounds<M> known = new ScoreBounds<>();
  private double score;
  private boolean settled;

  /** Prepares the search of a state that has a move. */
  public IterativeDeepening(
      TurnBasedRules<S, M> rules,
      AlphaBetaOptions<S, M> options,
      Helpers<S, M> helpers,
      Budget budget,
      S state,
      int mostDepth) {
    this(rules, options, helpers, budget, state, mostDepth, false);
  }

  IterativeDeepening(
      TurnBasedRules<S, M> rules,
      AlphaBetaOptions<S, M> options,
      Helpers<S, M> helpers,
      Budget budget,
      S state,
      int mostDepth,
      boolean takesAnyGame) {
    Status status = rules.status(state);
    this.rules = rules;
    this.values =
        new LeafValues<>(rules, options.evaluation(), status.turn().orElseThrow(), takesAnyGame);
    this.helpers = helpers;
    this.table = helpers.table;
    this.search = new PrincipalVariationSearch<>(rules, values, options, table, budget);
    this.budget = budget;
    this.ratesEveryMove = options.ratesEveryMove();
    this.state = state;
    this.mostDepth = mostDepth;
    this.side = values.sideOf(status);
    List<M> listed = LegalMoves.read(search.movesToTry(state));
    long seed = options.tieSeed();
    this.moves = seed == 0 ? listed : Chance.seeded(seed).dice().shuffled(listed);
    this.rootMoves = moves.stream().map(RootMove::new).toList();
  }

  @Override
  public void run() {
    int depth = 0;
    long stride = 1;
    long lastCost = 0;
    int cheapRounds = 0;
    while (depth < mostDepth) {
      depth = (int) Math.min(depth + stride, mostDepth);
      long before = budget.statesLeft();
      long revisions = search.revisions();
      Ply<S, M> root = searchRound(depth);
      helpers.stop();
      settled = root == null ? MinimaxScore.isWin(score) : isSettled(root);
      if (root == null || settled) {
        return;
      }
      // Whoever can hold out for more moves than there are states can hold out for ever.
      if (depth > table.statesSeen() + 1
          && !needsMoreDepth(depth, search.revisions() > revisions)) {
        settleAsEndless();
        return;
      }
      // Where a round costs little more than the last, single steps would take quadratic time.
      long cost = before - budget.statesLeft();
      cheapRounds = cost < (stride == 1 ? lastCost * 5 / 4 : lastCost * 5) ? cheapRounds + 1 : 0;
      stride = cheapRounds > 3 && !couldGoInCircles() ? Math.min(2 * stride, depth) : 1;
      lastCost = cost;
    }
    budget.stop(Limit.DEPTH);
    settled = MinimaxScore.isDecisive(score);
  }

  // Only a forced win is worth less for coming later. With a score or a roll ahead, a detour ties
  // with the straight way, unless each round looks just one move further and so meets that first.
  private boolean couldGoInCircles() {
    // A state with the real generator is never met again, even if play comes back to its place.
    return (rules.hasChance() && !rules.swapsChance())
        || ((rules.isScored() || rules.hasChance()) && table.holds(state));
  }

  /** Runs one round and keeps what it found; returns null if it was cut short. */
  private @Nullable Ply<S, M> searchRound(int depth) {
    Ply<S, M> root = beginRound(depth);
    while (!root.isDone()) {
      RootMove<M> move = rootMoves.get(root.moveIndex());
      long before = budget.statesLeft();
      boolean finished = search.tryMove(root);
      move.addEffort(before - budget.statesLeft());
      if (!finished) {
        salvage(root);
        return null;
      }
      if (values.takeRescaled()) {
        helpers.stop();
        table.clear();
        root = beginRound(depth);
      }
    }
    adopt(root);
    return root;
  }

  private Ply<S, M> beginRound(int depth) {
    // Deeper than there are states, the caller must see for itself whether any score changes.
    if (depth <= table.statesSeen()) {
      ScoreBounds<M> last = new ScoreBounds<>();
      last.bestMove = known.bestMove;
      helpers.join(search, () -> newRoot(last, depth, null));
    }
    return newRoot(known, depth, rootMoves);
  }

  private Ply<S, M> newRoot(ScoreBounds<M> last, int depth, @Nullable List<RootMove<M>> told) {
    Ply<S, M> root =
        new Ply<>(state, side, moves, last, depth, -MinimaxScore.WIN, MinimaxScore.winIn(1));
    root.makeRoot(told, ratesEveryMove);
    return root;
  }

  // The last round's best move is tried first, so whatever leads now is at least as good, unless
  // all that were tried lose.
  private void salvage(Ply<S, M> root) {
    if (root.tried() == 0) {
      return;
    }
    if (!MinimaxScore.isLoss(root.best())) {
      adopt(root);
      return;
    }
    int hopeful = rootMoves.stream().map(RootMove::loses).toList().indexOf(false);
    if (hopeful >= 0) {
      known.bestMove = hopeful;
      score = Math.min(score, 0);
    }
  }

  private void adopt(Ply<S, M> root) {
    known.bestMove = root.bestMove();
    score = root.best();
  }

  private boolean isSettled(Ply<S, M> root) {
    if (ratesEveryMove && rootMoves.stream().anyMatch(RootMove::isGuessed)) {
      return false;
    }
    // The table can show an end beyond the horizon, but a nearer one may then be hidden.
    return !root.isGuessed()
        || (MinimaxScore.isDecisive(score)
            ? MinimaxScore.movesToEnd(score) <= root.depth
            : ratesEveryMove);
  }

  private boolean needsMoreDepth(int depth, boolean revised) {
    if (MinimaxScore.isDecisive(score)) {
      return MinimaxScore.movesToEnd(score) > depth;
    }
    // Dice can leave a cycle at any pass, so its values are approached until none changes.
    return revised && depth < DEEPEST_TO_CONVERGE;
  }

  // Endless play is a draw, but it has no score and no odds.
  private void settleAsEndless() {
    settled = MinimaxScore.isDecisive(score);
    if (!rules.isScored() && !search.hasRolled()) {
      rootMoves.forEach(RootMove::rateAsEndless);
      score = settled ? score : 0;
      settled = true;
    }
  }

  @Override
  public List<Candidate<M>> candidates() {
    List<Candidate<M>> rated = new ArrayList<>(List.of(chosen()));
    for (int index = 0; index < moves.size(); index++) {
      if (index != known.bestMove && rootMoves.get(index).isRated()) {
        rated.add(rootMoves.get(index).asRejected(values));
      }
    }
    return rated;
  }

  @Override
  public Optional<Status> outcome() {
    // An average is never decisive, so a forced win or loss rests on no roll.
    boolean certain = MinimaxScore.isDecisive(score) || !search.hasRolled();
    // Where both players can gain, any end that was skipped may be one that both prefer.
    boolean proved = settled && certain && values.areOpposed() && !search.leftMovesOut();
    return proved ? Optional.of(outcomeOf(chosen().line())) : Optional.empty();
  }

  /** Returns whether the ends that it met show that one's gain is not always the other's loss. */
  public boolean bothCanGain() {
    return values.bothCanGain();
  }

  /** Returns the value of a draw, which is half of the sum where two players have scores. */
  public double evenValue() {
    return values.reported(0);
  }

  private Candidate<M> chosen() {
    return rootMoves.get(known.bestMove).asChosen(values.reported(score));
  }

  private Status outcomeOf(List<M> line) {
    if (!rules.isScored()) {
      Status end = values.endOf(side * score);
      // A game for one may call its goal solved, or won by player 1.
      return end.isSolved() && endOf(line).status().winner().isPresent() ? Status.wonBy(1) : end;
    }
    Status status = endOf(line).status();
    return status.isOver() ? status : Status.drawn();
  }

  /** Returns where a line leads, in which no move rolls. */
  Reached<S> endOf(List<M> line) {
    Reached<S> end = rules.playAsItIs(state, line.get(0));
    for (M move : line.subList(1, line.size())) {
      end = rules.playAsItIs(end.state(), move);
    }
    return end;
  }

  /** Searches, and stops early where the budget has only so many states left. */
  void runUntil(long statesLeft) {
    search.leaveStates(statesLeft);
    run();
  }

  /** Returns whether the chosen move wins soonest, or loses latest, of all. */
  boolean isDecided() {
    return settled && MinimaxScore.isDecisive(score);
  }
}
