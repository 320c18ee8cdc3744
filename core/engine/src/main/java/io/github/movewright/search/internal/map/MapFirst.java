package io.github.movewright.search.internal.map;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Solves a small game that can go round in circles on a map, and leaves any other to alpha-beta.
 * Looking ever deeper meets the same states again and again, and may never see the end.
 */
public final class MapFirst<S, M> implements AnytimeSearch<M> {
  private final TurnBasedRules<S, M> rules;
  private final Budget budget;
  private final BooleanSupplier mayMap;
  private final S root;
  private final AnytimeSearch<M> otherwise;
  private @Nullable MappedChoice<M> mapped;

  /** Takes a state that has a move, and the search for it if the game has no map. */
  public MapFirst(
      TurnBasedRules<S, M> rules,
      Budget budget,
      BooleanSupplier mayMap,
      S root,
      AnytimeSearch<M> otherwise) {
    this.rules = rules;
    this.budget = budget;
    this.mayMap = mayMap;
    this.root = root;
    this.otherwise = otherwise;
  }

  @Override
  public void run() {
    mapped = solved();
    if (mapped == null) {
      otherwise.run();
    }
  }

  @Override
  public List<Candidate<M>> candidates() {
    return mapped == null
        ? otherwise.candidates()
        : mapped.candidates().stream().map(this::inAlphaBetasUnits).toList();
  }

  @Override
  public Optional<Status> outcome() {
    return mapped == null ? otherwise.outcome() : mapped.outcome();
  }

  // The map is garbage once this returns, which leaves the heap to alpha-beta.
  private @Nullable MappedChoice<M> solved() {
    StateMap<S, M> map = new StateMap<>(rules, budget, mayMap);
    MappedChoice<M> found = ValueIteration.choose(map, root, Chance.seeded(0).dice());
    if (found == null || !found.isFinal() || map.rules.highestPlayer() > 2) {
      return null;
    }
    rules.learnFrom(map.rules);
    return found;
  }

  private Candidate<M> inAlphaBetasUnits(Candidate<M> rated) {
    boolean isForced = !rules.isScored() && !rules.hasChance() && Math.abs(rated.value()) == 1;
    double value = isForced ? rated.value() * Double.POSITIVE_INFINITY : rated.value();
    return new Candidate<>(rated.line(), value, false, rated.states());
  }
}
