package io.github.movewright.search.internal.map;

import io.github.movewright.game.Dice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Candidate;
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
import java.util.Optional;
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

  /** Odds below this share of the likeliest move's are what is left of the first rounds. */
  private static final double NOISE = 0.005;

  /** Odds will do if a change gains no player more than this share of what is at stake. */
  private static final double TOLERANCE = 0.001;

  private final StateMap<S, M> map;
  private final List<Start<S>> starts;
  private final List<Decision> decisions = new ArrayList<>();

  /** Each player's choice among the secrets of the starts, if they were chosen. */
  private final List<Decision> pickers = new ArrayList<>();

  // By a place's index.
  private final List<@Nullable Decision> decisionAt = new ArrayList<>();
  private final boolean[] hidesSomething;
  private final double[] byOthers;
  private final double[] byOneself;

  /** The places with moves, each before those to which it leads, unless play has gone round. */
  private final List<Place<S, M>> order = new ArrayList<>();

  /** What a player does in one view. */
  private static final class Decision {
    final int mover;
    final double[] regrets;
    Mix mix;
    double reach = 1;

    Decision(int mover, int moves) {
      this.mover = mover;
      regrets = new double[moves];
      mix = new RegretMatching(moves);
    }
  }

  /**
   * Takes a map whose first places are the starts, and whose other places have moves or ends.
   * Returns null if the game does not allow this method, or the search must stop.
   */
  static <S, M> @Nullable CounterfactualRegret<S, M> of(StateMap<S, M> map, List<Start<S>> starts) {
    CounterfactualRegret<S, M> regret = new CounterfactualRegret<>(map, starts);
    return regret.groupByView() && regret.sort() ? regret : null;
  }

  private CounterfactualRegret(StateMap<S, M> map, List<Start<S>> starts) {
    this.map = map;
    this.starts = starts;
    for (int player = 1; player <= starts.get(0).picks().size(); player++) {
      int seat = player - 1;
      int last = starts.stream().mapToInt(start -> start.picks().get(seat)).max().orElseThrow();
      pickers.add(new Decision(player, last + 1));
    }
    decisions.addAll(pickers);
    hidesSomething = new boolean[map.places.size()];
    byOthers = new double[hidesSomething.length];
    byOneself = new double[hidesSomething.length];
  }

  /**
   * Returns a move drawn by its odds, or null if the search must stop.
   *
   * @param here the places that the mover cannot tell from the real one
   * @param states about as many states as could be searched in the time that this may take
   */
  @Nullable MappedChoice<M> choose(List<Place<S, M>> here, long states, Dice dice) {
    double endless = map.weighEnds();
    long affordable = Math.min(states, map.room) * WAYS_FOR_A_STATE / map.ways();
    if (!minimize(Math.max(FEWEST_ROUNDS, Math.min(affordable, MOST_ROUNDS)))) {
      return null;
    }
    List<Candidate<M>> rated = new ArrayList<>();
    double[] worths = worths(here);
    for (Way<S, M> way : here.get(0).ways) {
      rated.add(new Candidate<>(List.of(way.move()), endless + worths[rated.size()], false, 0));
    }
    rated.add(0, rated.remove(decisionAt(here.get(0)).mix.draw(NOISE, dice)));
    return new MappedChoice<>(rated, Optional.empty(), true, map.places.size());
  }

  private boolean minimize(long rounds) {
    if (!learn(rounds)) {
      return false;
    }
    // Unless two are opposed, no one way of learning always settles. But a result can be checked.
    double gain = areTwoRivals() ? 0 : gainByChanging();
    if (gain > TOLERANCE * spreadOf(end -> end.worth[0])) {
      List<Mix> first = decisions.stream().map(decision -> decision.mix).toList();
      decisions.forEach(each -> each.mix = new DampedWeights(each.regrets.length, false));
      if (!learn(rounds) || gainByChanging() >= gain) {
        for (int index = 0; index < first.size(); index++) {
          decisions.get(index).mix = first.get(index);
        }
      }
    }
    return true;
  }

  /** Returns false if the search had to stop before the odds were of any use. */
  private boolean learn(long rounds) {
    int round = 1;
    for (; round <= rounds && map.mayGoOn(); round++) {
      for (int player = 1; player <= map.rules.highestPlayer(); player++) {
        findRegrets(player);
        for (Decision decision : decisions) {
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
    for (Decision decision : decisions) {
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
    if (player <= pickers.size()) {
      regretPicks(pickers.get(player - 1));
    }
  }

  private void regretPicks(Decision picker) {
    double[] worths = new double[picker.regrets.length];
    double expected = 0;
    for (int index = 0; index < starts.size(); index++) {
      int pick = starts.get(index).picks().get(picker.mover - 1);
      double worth =
          oddsByOthers(starts.get(index), picker.mover)
              * map.places.get(index).worth[picker.mover - 1];
      worths[pick] += worth;
      expected += picker.mix.oddsOf(pick) * worth;
    }
    for (int pick = 0; pick < worths.length; pick++) {
      picker.regrets[pick] = worths[pick] - expected;
    }
  }

  private double oddsByOthers(Start<S> start, int player) {
    double odds = start.odds();
    for (Decision picker : pickers) {
      odds *= picker.mover == player ? 1 : oddsOfPick(start, picker.mover);
    }
    return odds;
  }

  private double oddsOfPick(Start<S> start, int player) {
    return player > pickers.size()
        ? 1
        : pickers.get(player - 1).mix.oddsOf(start.picks().get(player - 1)) + TREMBLE;
  }

  /** Returns what each way is worth to the mover of these places, who cannot tell them apart. */
  private double[] worths(List<Place<S, M>> alike) {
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
    if (first.equals(place)) {
      decisions.add(new Decision(place.mover, place.ways.size()));
      decisionAt.set(place.index, decisions.get(decisions.size() - 1));
      return true;
    }
    if (first.mover != place.mover) {
      return false;
    }
    List<M> usual = movesOf(first);
    decisionAt.set(place.index, decisionAt(first));
    if (usual.equals(movesOf(place))) {
      return true;
    }
    place.ways.sort(Comparator.comparingInt(way -> usual.indexOf(way.move())));
    return usual.equals(movesOf(place));
  }

  private List<M> movesOf(Place<S, M> place) {
    return place.ways.stream().map(Way::move).toList();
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
    for (int index = 0; index < starts.size(); index++) {
      byOthers[index] = oddsByOthers(starts.get(index), player);
      byOneself[index] = oddsOfPick(starts.get(index), player);
    }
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
      Decision decision = decisionAt(place);
      double worth = 0;
      for (int move = 0; move < place.ways.size(); move++) {
        worth += decision.mix.oddsOf(move) * place.ways.get(move).worth(player - 1);
      }
      for (int move = 0; move < place.ways.size() && place.mover == player; move++) {
        double gain = place.ways.get(move).worth(player - 1) - worth;
        decision.regrets[move] += byOthers[place.index] * gain;
        decision.reach = byOneself[place.index];
      }
      place.worth[player - 1] = StateMap.FADING * worth;
      map.budget.proceed();
    }
  }

  private Decision decisionAt(Place<S, M> place) {
    return Objects.requireNonNull(decisionAt.get(place.index));
  }
}
