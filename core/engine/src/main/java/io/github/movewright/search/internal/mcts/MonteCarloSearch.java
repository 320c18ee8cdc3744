package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.Workers;
import io.github.movewright.search.internal.map.MappedChoice;
import io.github.movewright.search.internal.map.RoundMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One choice of a {@code MonteCarlo}, by the method that suits what the game turns out to be. */
public final class MonteCarloSearch<S, M> implements AnytimeSearch<M> {
  private final Sampler<S, M> sampler;
  private final Chance draws;
  private final S state;
  private final int player;
  private final AnytimeSearch<M> first;
  private final @Nullable UctSearch<S, M> ofStates;
  private final @Nullable InformationSetSearch<S, M> ofViews;
  private final BooleanSupplier mayMap;
  private @Nullable InformationSetSearch<S, M> afterRoll;
  private @Nullable MappedChoice<M> mapped;

  /**
   * Prepares the search of a state that has a move.
   *
   * @param chance drives the samples
   * @param draws picks a secret move by its odds
   */
  public MonteCarloSearch(
      TurnBasedRules<S, M> rules,
      PlayoutOptions<S, M> options,
      Chance chance,
      Chance draws,
      Budget budget,
      BooleanSupplier mayMap,
      int mostDepth,
      Workers workers,
      S state) {
    this.sampler = new Sampler<>(rules, options, chance, budget, mostDepth, workers);
    this.state = state;
    this.mayMap = mayMap;
    this.draws = draws;
    this.player = rules.status(state).turn().orElseThrow();
    ofStates =
        rules.hasChance() || rules.isHidden() ? null : new UctSearch<>(sampler, state, player);
    ofViews = ofStates == null ? new InformationSetSearch<>(sampler, state, player, draws) : null;
    first = Objects.<AnytimeSearch<M>>requireNonNullElse(ofViews, ofStates);
  }

  @Override
  public void run() {
    mapped = MappedChoice.find(sampler.rules, sampler.budget, mayMap, state, draws.dice());
    if (mapped == null && sampler.rules.isHidden()) {
      mapped = mapRound();
    }
    if (mapped != null && mapped.isFinal()) {
      return;
    }
    first.run();
    if (ofStates != null && sampler.rules.hasChance() && first.outcome().isEmpty()) {
      afterRoll = new InformationSetSearch<>(sampler, state, player, draws);
      afterRoll.run();
    }
  }

  @Override
  public List<Candidate<M>> candidates() {
    MappedChoice<M> best = mapped;
    if (best != null && prefers(best)) {
      return best.candidates();
    }
    // A roll that is met late leaves the second tree too few samples to know better.
    return afterRoll != null && ofStates != null && afterRoll.samples() >= ofStates.samples()
        ? afterRoll.candidates()
        : first.candidates();
  }

  @Override
  public Optional<Status> outcome() {
    return mapped != null && prefers(mapped) ? mapped.outcome() : first.outcome();
  }

  /** Solves a round in which all secrets are chosen, or else tells the tree about them. */
  private @Nullable MappedChoice<M> mapRound() {
    TurnBasedRules<S, M> rules = sampler.rules;
    S view = rules.view(state, player);
    SecretChoice<S, M> choice = new SecretChoice<>(rules, sampler.budget, player);
    SecretChoice.Secrets<S> secrets = choice.behind(view);
    if (secrets == null || ofViews == null) {
      return null;
    }
    rules.include(secrets.views().size());
    ofViews.beginByPicking(secrets);
    return new RoundMap<>(
            rules, sampler.budget, mayMap, choice::isKnownToAll, sampler, draws.dice())
        .choose(secrets.starts(), view, player);
  }

  // A map that is not final is for a lone player, and stands unless a sample has scored more.
  private boolean prefers(MappedChoice<M> choice) {
    return choice.isFinal() || sampler.stakes.isBestSoFar(choice.rated().get(0).value());
  }
}
