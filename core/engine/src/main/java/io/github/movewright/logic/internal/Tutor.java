package io.github.movewright.logic.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds a hint: a mistake if there is one, or else the easiest step. A solution tells it where to
 * look, but every argument is made from the rules.
 */
public final class Tutor {
  /** An argument with more rules than these is not searched for one to spare. */
  private static final int MOST_RULES_TO_TRIM = 12;

  private final Problem problem;
  private final Network network;
  private final Explainer explainer;
  private final Wording wording;

  /** Makes a tutor for one hint. */
  public Tutor(Problem problem, Vocabulary names) {
    this.problem = problem;
    network = problem.network;
    explainer = new Explainer(network, problem.meter);
    wording = new Wording(network, explainer, names);
  }

  /**
   * Returns a hint, unless nothing more follows.
   *
   * @param entries the givens and the player's entries
   * @param anySolution a solution of the puzzle, with or without those entries
   */
  public Optional<Argument> hint(int[] entries, int[] anySolution) {
    int[] solution = anySolution;
    int[] sound = entries.clone();
    for (int spot = 0; spot < sound.length; spot++) {
      sound[spot] = entries[spot] == solution[spot] ? entries[spot] : -1;
    }
    // An entry that differs from this solution may still be part of another.
    List<Integer> wrong = new ArrayList<>();
    for (int spot = 0; spot < sound.length; spot++) {
      if (sound[spot] != entries[spot]) {
        sound[spot] = entries[spot];
        Optional<int[]> other =
            solution[spot] == entries[spot] ? Optional.of(solution) : problem.complete(sound);
        solution = other.orElse(solution);
        if (other.isEmpty()) {
          sound[spot] = -1;
          wrong.add(spot);
        }
      }
    }
    int[] found = solution;
    return wrong.isEmpty()
        ? nextStep(entries, solution)
        : Optional.of(
            breach(entries, wrong).orElseGet(() -> mistake(entries, sound, wrong, found)));
  }

  private Optional<Argument> nextStep(int[] entries, int[] solution) {
    Reasoner reasoner =
        new Reasoner(problem, network.allRules(), entries, solution)
            .untilStep(Propagator.ANY_ROUNDS);
    return reasoner.steps.isEmpty()
        ? bySearch(entries, solution, reasoner).or(() -> unmarked(entries, reasoner))
        : Optional.of(step(trimmed(explainer.easiest(reasoner.steps), entries, solution)));
  }

  /**
   * Looks for an easier step without each of this one's rules in turn. A value is put down to the
   * first rule that crossed it out, though another that is needed anyway might have done.
   */
  private Fact trimmed(Fact step, int[] entries, int[] solution) {
    Fact best = step;
    Set<Fact> facts = explainer.support(Explainer.needed(step));
    Set<Integer> named = explainer.rulesOf(facts);
    if (named.size() < 2 || named.size() > MOST_RULES_TO_TRIM) {
      return step;
    }
    BitSet rules = new BitSet();
    named.forEach(rules::set);
    for (int rule : named) {
      BitSet fewer = (BitSet) rules.clone();
      fewer.clear(rule);
      List<Fact> steps =
          new Reasoner(problem, fewer, entries, solution).untilStep(roundsOf(facts)).steps;
      Fact other = steps.isEmpty() ? best : explainer.easiest(steps);
      if (explainer.cost(other) < explainer.cost(best)) {
        best = other;
        rules = fewer;
      }
    }
    return best;
  }

  private static int roundsOf(Set<Fact> facts) {
    return facts.stream()
        .filter(f -> f.cause == Fact.REFUTED)
        .mapToInt(f -> f.rounds)
        .max()
        .orElse(0);
  }

  /** Returns a spot whose value is known but was passed over, as a blank one is. */
  private Optional<Argument> unmarked(int[] entries, Reasoner reasoner) {
    List<Fact> known = new ArrayList<>();
    for (int spot = 0; spot < entries.length; spot++) {
      Fact fact = reasoner.log.latest[spot];
      if (entries[spot] < 0 && Bits.isSingle(reasoner.state.domains[spot])) {
        if (fact == null) {
          return Optional.of(argue(spot, 0, false, 0, List.of(), wording.step(spot, 0, List.of())));
        }
        known.add(fact);
      }
    }
    return known.isEmpty() ? Optional.empty() : Optional.of(step(explainer.easiest(known)));
  }

  private Argument step(Fact fact) {
    List<Fact> roots = Explainer.needed(fact);
    int value = Bits.first(fact.left);
    return argue(fact.spot, value, false, 0, roots, wording.step(fact.spot, value, roots));
  }

  private Argument argue(
      int spot, int value, boolean mistake, int leastRounds, List<Fact> roots, String words) {
    Set<Fact> facts = explainer.support(roots);
    Set<Integer> grounds = new TreeSet<>();
    Set<Integer> chain = new TreeSet<>();
    int rounds = Math.max(leastRounds, roundsOf(facts));
    for (Fact fact : facts) {

      if (fact.spot != Fact.NO_SPOT && fact.spot != spot) {
        (fact.cause == Fact.ENTERED ? grounds : chain).add(fact.spot);
      }
    }
    return new Argument(
        spot, value, mistake, rounds, explainer.rulesOf(facts), grounds, chain, words);
  }

  /** Looks for a spot that has one value in every solution, though no chain shows it. */
  private Optional<Argument> bySearch(int[] entries, int[] solution, Reasoner reasoner) {
    Propagator state = reasoner.state;
    Labelling search = new Labelling(state, problem.meter);
    boolean[] varies = new boolean[entries.length];
    int first = Math.max(0, reasoner.narrowestSpot());
    for (int i = 0; i < entries.length; i++) {
      int spot = (first + i) % entries.length;
      if (varies[spot] || Bits.isSingle(state.domains[spot])) {
        continue;
      }
      int mark = state.mark();
      state.restrict(spot, ~(1L << solution[spot]));
      boolean forced = search.findOne(Labelling.NO_CAP) == Labelling.End.EXHAUSTED;
      state.undo(mark);
      if (forced) {
        return Optional.of(bySearch(entries, spot, solution[spot], false));
      }
      for (int other = 0; other < varies.length; other++) {
        varies[other] |= search.solution()[other] != solution[other];
      }
    }
    return Optional.empty();
  }

  private Argument bySearch(int[] sound, int spot, int value, boolean mistake) {
    long[] domains = Clash.domainsOf(network, sound);
    domains[spot] &= mistake ? 1L << value : ~(1L << value);
    Clash clash = Clash.of(problem, domains);
    return new Argument(
        spot,
        value,
        mistake,
        Argument.BY_SEARCH,
        clash.rules(),
        clash.spots().stream().filter(other -> other != spot).toList(),
        List.of(),
        wording.bySearch(spot, value, mistake, clash.rules()));
  }

  /** Finds a wrong entry that breaks a rule for all to see. */
  private Optional<Argument> breach(int[] entries, List<Integer> wrong) {
    for (Map.Entry<Integer, SortedSet<Integer>> broken : Breaches.of(problem, entries).entrySet()) {
      for (int spot : wrong) {
        if (broken.getValue().remove(spot)) {
          int rule = broken.getKey();
          Set<Integer> rules = new LinkedHashSet<>(List.of(rule));
          int premise = network.statements.get(rule).premise();
          rules.add(premise < 0 ? rule : premise);
          String words = wording.breach(spot, entries[spot], rule);
          return Optional.of(
              new Argument(
                  spot, entries[spot], true, 0, rules, broken.getValue(), List.of(), words));
        }
      }
    }
    return Optional.empty();
  }

  /** Finds the wrong entry whose consequences break a rule soonest. */
  private Argument mistake(int[] entries, int[] sound, List<Integer> wrong, int[] solution) {
    Propagator state = new Propagator(network);
    List<Fact> soonest = List.of();
    int culprit = wrong.get(0);
    for (int spot : wrong) {
      problem.meter.step();
      List<Fact> ends =
          new FactLog(state, network.allRules()).enterAll(sound).suppose(spot, entries[spot]);
      if (!ends.isEmpty() && (soonest.isEmpty() || ends.get(0).rounds < soonest.get(0).rounds)) {
        soonest = ends;
        culprit = spot;
      }
    }
    if (soonest.isEmpty()) {
      return distantMistake(entries, sound, wrong, solution);
    }
    Fact end = explainer.easiest(soonest);
    List<Fact> ends = Explainer.needed(end);
    return argue(culprit, entries[culprit], true, end.rounds, ends, wording.mistake(culprit, ends));
  }

  /** Goes on deducing from the sound entries until one of the wrong ones is ruled out. */
  private Argument distantMistake(int[] entries, int[] sound, List<Integer> wrong, int[] solution) {
    Reasoner reasoner = new Reasoner(problem, network.allRules(), sound, solution);
    boolean stuck = false;
    while (true) {
      for (int spot : wrong) {
        for (Fact fact = reasoner.log.latest[spot]; fact != null; fact = fact.previous) {
          if (!Bits.has(fact.keep, entries[spot])) {
            return argue(spot, entries[spot], true, 0, List.of(fact), wording.distantMistake(spot));
          }
        }
      }
      if (stuck) {
        return bySearch(sound, wrong.get(0), entries[wrong.get(0)], true);
      }
      stuck = reasoner.untilStep(Propagator.ANY_ROUNDS).steps.isEmpty();
      reasoner.takeSteps();
    }
  }
}
