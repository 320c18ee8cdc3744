package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.mcts.InformationSet.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One choice by information-set Monte Carlo tree search. Each sample deals a new state that fits
 * the chooser's view, with new dice, and in it every player moves by what their own view shows.
 *
 * <p>All those states hold the chooser's real secrets, so a rival who learnt from them would come
 * to know these. A rival learns only from second deals, which are drawn from that rival's view.
 *
 * <p>Where all that is hidden is a {@link SecretChoice}, no state is dealt. Each sample begins with
 * every player picking a secret, and so all learn to outguess whoever can be outguessed.
 */
final class InformationSetSearch<S, M> implements AnytimeSearch<M>, SampledTree<S> {
  private static final int SET_BYTES = 200;
  private static final int OPTION_BYTES = 96;

  private final Sampler<S, M> sampler;
  private final TurnBasedRules<S, M> rules;
  private final Dice dice;
  private final Chance draws;
  private final Budget budget;
  private final S view;
  private final InformationSet<M> root;
  private final ValueMap<Knowledge<S>, InformationSet<M>> sets = new ValueMap<>();
  private long samples;
  private @Nullable SecondDeal<S> wanted;
  private SecretChoice.@Nullable Secrets<S> secrets;
  private final List<InformationSet<Integer>> pickers = new ArrayList<>();

  /** The depth keeps a sample from going round in a circle. */
  private record Knowledge<S>(S view, int player, int depth) {}

  /** A rival who came up in a sample of this deal, which began with this move. */
  private record SecondDeal<S>(S deal, int rival, MoveRecord first) {}

  /**
   * Prepares the search of a state in which this player has a move, which is drawn by these draws
   * if it is a mix.
   */
  InformationSetSearch(Sampler<S, M> sampler, S state, int player, Chance draws) {
    this.draws = draws;
    this.sampler = sampler;
    this.rules = sampler.rules;
    this.dice = sampler.dice;
    this.budget = sampler.budget;
    this.view = rules.view(state, player);
    S anyState = rules.isHidden() ? rules.sample(view, player, dice) : state;
    this.root = setOf(anyState, view, player, 0);
    if (!root.hasMoves()) {
      throw new IllegalStateException(
          "the game has a move, but " + anyState + ", a sample of its view, has none");
    }
  }

  /** Has each sample begin with every player picking one of their secrets. */
  void beginByPicking(SecretChoice.Secrets<S> chosen) {
    secrets = chosen;
    for (List<S> views : chosen.views()) {
      List<Integer> picks = dice.shuffled(IntStream.range(0, views.size()).boxed().toList());
      InformationSet<Integer> picker = new InformationSet<>(pickers.size() + 1, picks);
      picker.startMixing();
      pickers.add(picker);
    }
  }

  @Override
  public void run() {
    sampler.sample(this, () -> budget.descendTo(1));
  }

  @Override
  public List<Candidate<M>> candidates() {
    return root.candidates(sampler.stakes, draws.dice());
  }

  @Override
  public Optional<Status> outcome() {
    return Optional.empty();
  }

  @Override
  public long samples() {
    return samples;
  }

  @Override
  public Sampler.@Nullable Leaf<S> descend() {
    if (secrets != null) {
      return descendAfterPicking(secrets);
    }
    SecondDeal<S> second = wanted;
    wanted = null;
    if (second == null) {
      return descend(rules.sample(view, root.mover, dice), root, null, null);
    }
    S deal = rules.sample(rules.view(second.deal, second.rival), second.rival, dice);
    if (rules.status(deal).turn().orElse(0) != root.mover) {
      return null;
    }
    InformationSet<M> set = setOf(deal, rules.view(deal, root.mover), root.mover, 0);
    return set.hasMoves() ? descend(deal, set, null, second) : null;
  }

  private Sampler.@Nullable Leaf<S> descendAfterPicking(SecretChoice.Secrets<S> possible) {
    List<Integer> picks = new ArrayList<>(pickers.size());
    Trail<Integer> way = null;
    for (InformationSet<Integer> picker : pickers) {
      way = picker.pick(way, true, sampler.stakes, dice);
      picks.add(way.option().move);
    }
    S state = possible.stateOf(picks);
    S seen = possible.views().get(root.mover - 1).get(picks.get(root.mover - 1));
    InformationSet<M> set = setOf(state, seen, root.mover, 0);
    set.noteWayHere(Objects.requireNonNull(way));
    return descend(state, set, way, null);
  }

  /** Follows the tree until a move is new. */
  private Sampler.@Nullable Leaf<S> descend(
      S deal, InformationSet<M> start, @Nullable Trail<?> before, @Nullable SecondDeal<S> second) {
    InformationSet<M> set = start;
    S state = deal;
    Trail<?> way = before;
    MoveRecord first = second == null ? null : second.first;
    int rivalsMet = 0;
    for (int depth = 1; budget.spend(); depth++) {
      boolean learns =
          !rules.isHidden()
              || secrets != null
              || set.mover == root.mover
              || (second != null && set.mover == second.rival);
      Trail<M> trail = set.pick(way, learns, sampler.stakes, dice);
      way = trail;
      InformationSet.Option<M> option = trail.option();
      first = first == null ? option : first;
      first.addEffort(1);
      // A rival's set that no sample comes back to is not worth a second deal.
      if (!learns && second == null && set.meet() && dice.below(++rivalsMet) == 0) {
        wanted = new SecondDeal<>(deal, set.mover, first);
      }
      boolean isNew = option.visits() == 0;
      budget.reserve(isNew && learns ? OPTION_BYTES : 0);
      budget.descendTo(depth);
      Reached<S> next = rules.play(state, option.move, sampler.rolls);
      if (next.status().isOver()) {
        option.ledTo(null);
        learn(trail, sampler.stakes.noted(new Payoff(next.status(), next.scores(), depth)));
        return null;
      }
      if (isNew || !budget.allowsDepth(depth + 1)) {
        return new Sampler.Leaf<>(next, depth, first, payoff -> learn(trail, payoff));
      }
      state = next.state();
      int mover = next.status().turn().orElseThrow();
      set = setOf(state, rules.view(state, mover), mover, depth);
      option.ledTo(set);
      if (rules.isHidden()) {
        set.noteWayHere(trail);
      }
      if (!set.hasMoves()) {
        learn(trail, sampler.stakes.noted(Payoff.stuck(depth)));
        return null;
      }
    }
    return null;
  }

  private void learn(Trail<M> trail, Payoff payoff) {
    samples++;
    trail.learn(payoff, sampler.stakes);
  }

  private InformationSet<M> setOf(S state, S seen, int player, int depth) {
    Knowledge<S> knowledge = new Knowledge<>(seen, player, depth);
    InformationSet<M> set = sets.get(knowledge);
    if (set == null) {
      List<M> moves = dice.shuffled(rules.moves(state));
      budget.reserve(SET_BYTES + (long) UctSearch.MOVE_BYTES * moves.size());
      budget.keep(seen);
      set = new InformationSet<>(player, moves);
      sets.put(knowledge, set);
    }
    return set;
  }
}
