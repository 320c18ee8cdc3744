package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.Limit;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.alphabeta.ForcedEnd;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One choice by Monte Carlo tree search: descend, add a state, play on at random, and report. Its
 * tree keeps states, so it gives up as soon as a move turns out to roll.
 */
final class UctSearch<S, M> implements AnytimeSearch<M>, SampledTree<S> {
  private static final int NODE_BYTES = 128;

  /** A slot in a list, and the small object that a game may make for it. */
  static final int MOVE_BYTES = 24;

  /** After so many samples, and again after eight times as many, a forced win may be looked for. */
  private static final int FIRST_LOOK = 32;

  private static final double NEARLY_SURE = 0.95;
  private static final long STATES_FOR_A_LOOK = 20_000;

  /** How many moves from the root it is noticed that play has come back there. */
  private static final int SHORT_CIRCLE = 4;

  private final Sampler<S, M> sampler;
  private final TurnBasedRules<S, M> rules;
  private final Stakes stakes;
  private final Budget budget;
  private final long statesAtFirst;

  /** The most that a game can be worth, which is infinite where it has scores. */
  private final double winValue;

  private final UctNode<S, M> root;
  private boolean reachedDepthLimit;
  private boolean canCircle;
  private @Nullable ForcedEnd<M> forced;

  /** Prepares the search of a state in which this player has a move. */
  UctSearch(Sampler<S, M> sampler, S state, int player) {
    this.sampler = sampler;
    this.rules = sampler.rules;
    this.stakes = sampler.stakes;
    this.budget = sampler.budget;
    this.statesAtFirst = budget.statesLeft();
    this.winValue = rules.isScored() ? Double.POSITIVE_INFINITY : 1;
    this.root = new UctNode<>(state, player, null, null);
    budget.reserve((long) MOVE_BYTES * root.open(sampler.dice.shuffled(rules.moves(state))));
  }

  @Override
  public void run() {
    for (long look = FIRST_LOOK; budget.allowsDepth(1) && goesOn(); look *= 8) {
      long samples = look;
      sampler.sample(this, () -> goesOn() && root.visits() < samples);
      if (forced == null && !rules.hasChance() && !budget.isExhausted()) {
        lookForForcedEnd();
      }
    }
    boolean cutShort = reachedDepthLimit || !budget.allowsDepth(1);
    if (cutShort && !root.isProved() && !rules.hasChance()) {
      budget.stop(Limit.DEPTH);
    }
  }

  @Override
  public List<Candidate<M>> candidates() {
    List<Candidate<M>> sampled = root.candidates(stakes, winValue);
    ForcedEnd<M> end = forced;
    if (end == null) {
      return sampled;
    }
    List<Candidate<M>> all = new ArrayList<>(sampled);
    all.removeIf(each -> each.move().equals(end.line().get(0)));
    long spent = statesAtFirst - budget.statesLeft();
    long effort = spent - all.stream().mapToLong(Candidate::states).sum();
    double value = new Payoff(end.end(), List.of(), 0).of(root.mover);
    all.add(0, new Candidate<>(end.line(), value, false, effort));
    return all;
  }

  @Override
  public Optional<Status> outcome() {
    if (root.isProved()) {
      return Optional.of(root.result().end());
    }
    return Optional.ofNullable(forced).filter(ForcedEnd::isPerfectPlay).map(ForcedEnd::end);
  }

  @Override
  public long samples() {
    return root.visits();
  }

  @Override
  public Sampler.@Nullable Leaf<S> descend() {
    UctNode<S, M> node = root;
    UctNode<S, M> first = root;
    root.setOut();
    for (int depth = 1; ; depth++) {
      M move = null;
      Reached<S> next = null;
      if (!node.isOpened()) {
        budget.reserve((long) MOVE_BYTES * node.open(rules.unreadMoves(node.state)));
      }
      while (next == null && node.hasUntried() && budget.proceed()) {
        move = node.takeUntried(sampler.dice);
        next =
            node.untriedMayBeRefused()
                ? rules.tryPlay(node.state, move, sampler.rolls)
                : rules.play(node.state, move, sampler.rolls);
      }
      if (next == null && node.closeIfExhausted(depth - 1)) {
        learnOfClosed(node);
        return null;
      }
      node =
          next == null || move == null
              ? node.mostPromising(stakes)
              : node.add(move, next.state(), next.status().turn().orElse(0));
      if (rules.hasChance() || !budget.spend()) {
        return null;
      }
      first = depth == 1 ? node : first;
      first.addEffort(1);
      node.setOut();
      if (next != null) {
        return leafOf(node, next, depth, first);
      }
    }
  }

  private Sampler.@Nullable Leaf<S> leafOf(
      UctNode<S, M> node, Reached<S> reached, int depth, UctNode<S, M> first) {
    budget.descendTo(depth);
    budget.reserve(NODE_BYTES);
    budget.keep(node.state);
    canCircle = canCircle || (depth <= SHORT_CIRCLE && node.state.equals(root.state));
    if (reached.status().isOver()) {
      node.close(stakes.noted(new Payoff(reached.status(), reached.scores(), depth)), true);
    } else if (!budget.allowsDepth(depth + 1)) {
      node.close(stakes.noted(Playout.unfinished(rules, sampler.options, reached, depth)), false);
      reachedDepthLimit = true;
    } else {
      return new Sampler.Leaf<>(reached, depth, first, payoff -> learn(node, payoff));
    }
    learnOfClosed(node);
    return null;
  }

  /** Counts the sample that closed a node, and closes what that decides above it. */
  private void learnOfClosed(UctNode<S, M> closed) {
    UctNode<S, M> node = closed;
    Payoff meaning = node.learn(node.result(), stakes);
    while (node.parent != null && node.parent.childClosed(node, stakes, winValue)) {
      node = node.parent;
      meaning = node.learn(meaning, stakes);
    }
    learn(node.parent, meaning);
  }

  private void learn(@Nullable UctNode<S, M> leaf, Payoff payoff) {
    Payoff meaning = payoff;
    for (UctNode<S, M> node = leaf; node != null; node = node.parent) {
      meaning = node.learn(meaning, stakes);
    }
  }

  private boolean goesOn() {
    return !root.isClosed() && forced == null && !rules.hasChance() && !budget.isExhausted();
  }

  // The first win that is proved need not be the quickest, and samples that all win do not show the
  // way to it. A player who took any such move might go round in circles.
  private void lookForForcedEnd() {
    UctNode<S, M> best = root.bestChild(stakes, winValue);
    if (best == null || rules.isScored()) {
      return;
    }
    long left = budget.statesLeft();
    long spent = statesAtFirst - left;
    Optional<ForcedEnd<M>> found = Optional.empty();
    long ample = Math.max(5 * STATES_FOR_A_LOOK, 4 * spent);
    if (root.isProved()) {
      Payoff end = root.result();
      boolean isDecisive = end.of(root.mover) > 0 || isLostToOneRival(end);
      if (end.moves() > 2 && isDecisive) {
        found =
            find(end.moves(), Math.min(left, ample))
                .filter(quickest -> quickest.end().equals(end.end()));
      }
    } else if (!budget.allowsDepth(Integer.MAX_VALUE)) {
      return;
    } else if (best.value() > (canCircle ? 0 : NEARLY_SURE)) {
      boolean mayBeStuck = canCircle && best.value() > NEARLY_SURE;
      long states = mayBeStuck ? ample : Math.max(STATES_FOR_A_LOOK, spent / 2);
      found =
          find(Integer.MAX_VALUE, Math.min(left / 2, states))
              .filter(quickest -> quickest.end().isWinFor(root.mover));
    }
    forced = found.orElse(null);
    best.addEffort(left - budget.statesLeft());
  }

  private Optional<ForcedEnd<M>> find(int mostDepth, long mostStates) {
    Set<M> moves = new LinkedHashSet<>();
    root.candidates(stakes, winValue).forEach(candidate -> moves.add(candidate.move()));
    moves.addAll(rules.moves(root.state));
    return ForcedEnd.find(rules, root.state, List.copyOf(moves), mostDepth, budget, mostStates);
  }

  private boolean isLostToOneRival(Payoff end) {
    return end.of(root.mover) < 0 && rules.highestPlayer() <= 2 && end.end().winners().size() == 1;
  }
}
