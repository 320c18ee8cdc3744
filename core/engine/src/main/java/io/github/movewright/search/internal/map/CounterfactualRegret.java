package io.github.movewright.search.internal.map;

import io.github.movewright.game.Dice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.internal.map.StateMap.Place;
import io.github.movewright.search.internal.map.StateMap.Way;
import io.github.movewright.search.internal.mix.DampedWeights;
import io.github.movewright.search.internal.mix.Mix;
import io.github.movewright.search.internal.mix.RegretMatching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the odds of every move in every view on a whole map, by counterfactual regret minimization
 * (CFR). They approach an equilibrium, which between two rivals cannot be exploited.
 */
final class CounterfactualRegret<S, M> {
  private static final int FEWEST_ROUNDS = 100;
  private static final int MOST_ROUNDS = 1_000;

  /** Following a way on the map costs about this much less than playing a move. */
  private static final int WAYS_FOR_A_STATE = 32;

  /** Every move is expected now and then, so that what follows a mistake is learnt too. */
  private static final double TREMBLE = 1e-4;

  /** Makes the quicker win the better one. */
  private static final double FADING = 1 - 1e-5;

  /** Odds below this share of the likeliest move's are what is left of the first rounds. */
  private static final double NOISE = 0.005;

  /** Odds will do if a change gains no player more than this share of what is at stake. */
  private static final double TOLERANCE = 0.001;

  private final StateMap<S, M> map;
  private final double[] deals;
  private final List<Decision<M>> decisions = new ArrayList<>();

  // By a place's index.
  private final List<@Nullable Decision<M>> decisionAt = new ArrayList<>();
  private final boolean[] hidesSomething;
  private final double[] byOthers;
  private final double[] byOneself;

  /** The places with moves, each before those to which it leads, unless play has gone round. */
  private final List<Place<S, M>> order = new ArrayList<>();

  /** What a player does in one view. */
  private static final class Decision<M> {
    final int mover;
    final List<M> moves;
    final double[] regrets;
    Mix mix;
    double reach;

    Decision(int mover, List<M> moves) {
      this.mover = mover;
      this.moves = moves;
      regrets = new double[moves.size()];
      mix = new RegretMatching(moves.size());
    }
  }

  /** Takes a map whose ends are weighed, and the odds of its first places, which are the starts. */
  CounterfactualRegret(StateMap<S, M> map, double[] deals) {
    this.map = map;
    this.deals = deals;
    hidesSomething = new boolean[map.places.size()];
    byOthers = new double[hidesSomething.length];
    byOneself = new double[hidesSomething.length];
  }

  /** Finds the odds, or returns false if the game does not allow that or the search must stop. */
  boolean minimize() {
    if (!groupByView() || !sort() || !learn()) {
      return false;
    }
    // Unless two are opposed, no one way of learning always settles. But a result can be checked.
    double gain = areTwoRivals() ? 0 : gainByChanging();
    if (gain > TOLERANCE * spreadOf(end -> end.worth[0])) {
      List<Mix> first = decisions.stream().map(decision -> decision.mix).toList();
      decisions.forEach(each -> each.mix = new DampedWeights(each.moves.size(), false));
      if (!learn() || gainByChanging() >= gain) {
        for (int index = 0; index < first.size(); index++) {
          decisions.get(index).mix = first.get(index);
        }
      }
    }
    return true;
  }

  /** Returns false if the search had to stop before the odds were of any use. */
  private boolean learn() {
    long affordable = (long) map.room * WAYS_FOR_A_STATE / map.ways();
    long rounds = Math.max(FEWEST_ROUNDS, Math.min(affordable, MOST_ROUNDS));
    int round = 1;
    for (; round <= rounds && map.mayGoOn(); round++) {
      for (int player = 1; player <= map.rules.highestPlayer(); player++) {
        findRegrets(player);
        for (Decision<M> decision : decisions) {
          if (decision.mover == player) {
            // Later rounds are better informed, and so count for more.
            decision.mix.learn(decision.regrets, decision.reach * round * round);
          }
        }
      }
    }
    decisions.forEach(decision -> decision.mix.settle());
    return round >= FEWEST_ROUNDS / 4;
  }

  /** Returns the most that a player would gain by another move in one view. */
  private double gainByChanging() {
    for (int player = 1; player <= map.rules.highestPlayer(); player++) {
      findRegrets(player);
    }
    double gain = 0;
    for (Decision<M> decision : decisions) {
      gain = Math.max(gain, decision.reach * Arrays.stream(decision.regrets).max().orElseThrow());
      Arrays.fill(decision.regrets, 0);
    }
    return gain;
  }

  private boolean areTwoRivals() {
    return map.rules.highestPlayer() == 2 && spreadOf(end -> end.worth[0] + end.worth[1]) == 0;
  }

  private double spreadOf(ToDoubleFunction<Place<S, M>> worth) {
    DoubleSummaryStatistics ends =
        map.places.stream()
            .filter(place -> place.end != null)
            .mapToDouble(worth)
            .summaryStatistics();
    return ends.getMax() - ends.getMin();
  }

  private void findRegrets(int player) {
    spreadReach(player);
    gatherWorth(player);
  }

  /** Draws the index of one of a place's ways. */
  int draw(Place<S, M> place, Dice dice) {
    return decisionAt(place).mix.draw(NOISE, dice);
  }

  /** Returns what each way is worth to the mover of these places, who cannot tell them apart. */
  double[] worths(List<Place<S, M>> alike) {
    int player = alike.get(0).mover;
    findRegrets(player);
    double reach = alike.stream().mapToDouble(place -> byOthers[place.index]).sum();
    double[] worths = new double[alike.get(0).ways.size()];
    for (Place<S, M> place : alike) {
      double share = reach > 0 ? byOthers[place.index] / reach : 1.0 / alike.size();
      Arrays.setAll(worths, way -> worths[way] + share * place.ways.get(way).worth(player - 1));
    }
    return worths;
  }

  /** Returns false if a player has other moves in one state than in another that looks the same. */
  private boolean groupByView() {
    map.places.forEach(place -> decisionAt.add(null));
    for (int player = 1; player <= map.rules.highestPlayer(); player++) {
      ValueMap<S, Place<S, M>> firstWith = new ValueMap<>();
      for (Place<S, M> place : map.places) {
        if (place.end != null) {
          continue;
        }
        Place<S, M> first =
            firstWith.computeIfAbsent(map.rules.view(place.state, player), view -> place);
        if (!first.equals(place)) {
          hidesSomething[first.index] = true;
          hidesSomething[place.index] = true;
        }
        if ((place.mover == player && !join(place, first)) || !map.budget.proceed()) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean join(Place<S, M> place, Place<S, M> first) {
    List<M> moves = place.ways.stream().map(Way::move).toList();
    if (first.equals(place)) {
      decisions.add(new Decision<>(place.mover, moves));
      decisionAt.set(place.index, decisions.get(decisions.size() - 1));
      return true;
    }
    if (first.mover != place.mover) {
      return false;
    }
    List<M> usual = decisionAt(first).moves;
    decisionAt.set(place.index, decisionAt(first));
    if (usual.equals(moves)) {
      return true;
    }
    place.ways.sort(Comparator.comparingInt(way -> usual.indexOf(way.move())));
    return usual.equals(place.ways.stream().map(Way::move).toList());
  }

  /** Returns false if play can go round without coming to a place that everyone knows. */
  private boolean sort() {
    int[] waysIn = new int[hidesSomething.length];
    map.places.forEach(place -> forEachNext(place, next -> waysIn[next.index]++));
    map.places.stream().filter(place -> waysIn[place.index] == 0).forEach(order::add);
    int done = 0;
    for (Place<S, M> restart : map.places) {
      for (int pass = 0; pass < 2; pass++) {
        for (; done < order.size(); done++) {
          forEachNext(
              order.get(done),
              next -> {
                if (--waysIn[next.index] == 0) {
                  order.add(next);
                }
              });
        }
        if (waysIn[restart.index] > 0 && restart.end == null && !hidesSomething[restart.index]) {
          waysIn[restart.index] = 0;
          order.add(restart);
        }
      }
    }
    boolean isSorted = order.size() == waysIn.length;
    order.removeIf(place -> place.end != null);
    return isSorted;
  }

  private void forEachNext(Place<S, M> place, Consumer<Place<S, M>> action) {
    for (Way<S, M> first : place.ways) {
      for (Way<S, M> way = first; way != null; way = way.otherwise()) {
        action.accept(way.to());
      }
    }
  }

  /** Works out how likely a player's own moves make each place, and how likely all else does. */
  private void spreadReach(int player) {
    Arrays.fill(byOthers, 0);
    Arrays.fill(byOneself, 0);
    System.arraycopy(deals, 0, byOthers, 0, deals.length);
    Arrays.fill(byOneself, 0, deals.length, 1);
    for (Place<S, M> place : order) {
      // Where all is known a game of its own begins, however unlikely play was to get there.
      if (!hidesSomething[place.index]) {
        byOthers[place.index] = 1;
        byOneself[place.index] = 1;
      }
      Mix mix = decisionAt(place).mix;
      for (int move = 0; move < place.ways.size(); move++) {
        double own = place.mover == player ? mix.oddsOf(move) + TREMBLE : 1;
        double others = place.mover == player ? 1 : mix.oddsOf(move) + TREMBLE;
        for (Way<S, M> way = place.ways.get(move); way != null; way = way.otherwise()) {
          int next = way.to().index;
          if (hidesSomething[next]) {
            byOthers[next] += byOthers[place.index] * others * way.odds();
            byOneself[next] = Math.max(byOneself[next], byOneself[place.index] * own);
          }
        }
      }
    }
  }

  private void gatherWorth(int player) {
    for (int index = order.size() - 1; index >= 0; index--) {
      Place<S, M> place = order.get(index);
      Decision<M> decision = decisionAt(place);
      double worth = 0;
      for (int move = 0; move < place.ways.size(); move++) {
        worth += decision.mix.oddsOf(move) * place.ways.get(move).worth(player - 1);
      }
      for (int move = 0; move < place.ways.size() && place.mover == player; move++) {
        double gain = place.ways.get(move).worth(player - 1) - worth;
        decision.regrets[move] += byOthers[place.index] * gain;
        decision.reach = byOneself[place.index];
      }
      place.worth[player - 1] = FADING * worth;
      map.budget.proceed();
    }
  }

  private Decision<M> decisionAt(Place<S, M> place) {
    return Objects.requireNonNull(decisionAt.get(place.index));
  }
}
