package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.mcts.InformationSet.MoveStatistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One choice by information-set Monte Carlo tree search. Each sample deals a new state that fits
 * the chooser's view, with new dice, and in it every player moves by what their own view shows.
 */
public final class InformationSetSearch<S, M> implements AnytimeSearch<M> {
  private static final int SET_BYTES = 160;
  private static final int STATISTICS_BYTES = 56;

  private final TurnBasedRules<S, M> rules;
  private final Playout<S, M> playout;
  private final Dice dice;
  private final Budget budget;
  private final S view;
  private final InformationSet<M> root;
  private final Map<Knowledge<S>, InformationSet<M>> sets = new HashMap<>();
  private final List<MoveStatistics<M>> path = new ArrayList<>();

  /** The depth keeps a sample from going round in a circle. */
  private record Knowledge<S>(S view, int player, int depth) {}

  /** Prepares the search for a player who has a move, and knows only this view. */
  public InformationSetSearch(
      TurnBasedRules<S, M> rules,
      PlayoutOptions<S, M> options,
      Dice dice,
      Budget budget,
      S view,
      int player) {
    this.rules = rules;
    this.playout = new Playout<>(rules, options, dice, budget);
    this.dice = dice;
    this.budget = budget;
    this.view = view;
    S anyState = rules.sample(view, player, dice);
    this.root = new InformationSet<>(player, playout.shuffledMoves(anyState));
    if (!root.hasMoves()) {
      throw new IllegalStateException(
          "the game has a move, but " + anyState + ", a sample of its view, has none");
    }
  }

  @Override
  public void run() {
    long before = budget.statesLeft();
    while (budget.descendTo(1) && budget.spend()) {
      path.clear();
      Payoff result = descend(rules.sample(view, root.mover, dice));
      if (!budget.isExhausted()) {
        path.forEach(move -> move.count(result));
      }
      path.get(0).addEffort(before - budget.statesLeft());
      before = budget.statesLeft();
    }
  }

  @Override
  public List<Candidate<M>> candidates() {
    return root.candidates();
  }

  @Override
  public Optional<Status> outcome() {
    return Optional.empty();
  }

  /** Follows the tree, whose first move is paid for, until a move is new; then plays on. */
  private Payoff descend(S start) {
    InformationSet<M> set = root;
    S state = start;
    do {
      MoveStatistics<M> chosen = set.mostPromising(playout);
      path.add(chosen);
      budget.reserve(chosen.isNew() ? STATISTICS_BYTES : 0);
      int depth = path.size();
      budget.descendTo(depth);
      state = rules.play(state, chosen.move);
      Status status = rules.status(state);
      if (status.isOver()) {
        chosen.ledTo(null);
        return playout.ofEnd(state, status);
      }
      if (chosen.isNew() || !budget.allowsDepth(depth + 1)) {
        return playout.from(state, depth);
      }
      set = setOf(state, status.turn().orElseThrow(), depth);
      chosen.ledTo(set);
    } while (set.hasMoves() && budget.spend());
    return Payoff.DRAW;
  }

  private InformationSet<M> setOf(S state, int player, int depth) {
    return sets.computeIfAbsent(
        new Knowledge<>(rules.view(state, player), player, depth),
        knowledge -> {
          budget.reserve(SET_BYTES);
          budget.keep(knowledge.view());
          return new InformationSet<>(player, playout.shuffledMoves(state));
        });
  }
}
