package io.github.movewright.design;

import io.github.movewright.design.CandidateRater.Outcome;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Solver;
import io.github.movewright.search.internal.EnclosingLimit;
import io.github.movewright.search.internal.KeyOnTrust;
import io.github.movewright.search.internal.Workers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a generator: random sampling or, given a way to change a level, stochastic hill
 * climbing by several independent climbers, which keeps a pack varied.
 *
 * <p>Candidates go to the climbers in turn, and their outcomes are taken in that same order. Each
 * depends only on its own dice and on its climber's earlier outcomes. So one candidate for every
 * climber can be tried at once, and the threads have no say in the result.
 */
final class LevelSearch<G> {
  private static final int CLIMBERS = 32;
  private static final int ONE_DRAW_IN = 8;

  // A solver's key is tested on the levels that are chosen, and on a few candidates in case it is
  // the reason why none will do.
  private static final int CANDIDATES_FOR_A_TEST = 1024;

  // With no climb, candidates depend on nothing, and a long queue hides the slow ones among them.
  static final int DRAWS_AHEAD = 512;

  private final CandidateRater<G> rater;
  private final long seed;
  private final Budget budget;
  private final Workers workers;
  private final Dice seeds;
  private final Deque<Trial<G>> trials = new ArrayDeque<>();
  private final Map<ScoredLevel<G>, List<ScoredLevel<G>>> byHardness =
      new TreeMap<>(ScoredLevel.BY_HARDNESS);
  private final Map<String, Long> rejections = new LinkedHashMap<>();
  private volatile boolean hasTrustedAKey;
  private long begun;
  private long tried;
  private long kept;
  private int held;
  private int chosen;

  /** A candidate under way, with the best that its climber had before it. */
  private record Trial<G>(long seed, @Nullable Outcome<G> best, Supplier<Outcome<G>> outcome) {}

  LevelSearch(CandidateRater<G> rater, long seed, Budget budget, Workers workers) {
    this.rater = rater;
    this.seed = seed;
    this.budget = budget;
    this.workers = workers;
    this.seeds = Chance.seeded(seed).dice();
  }

  /** Tries at least so many candidates, and more until one will do. Returns the hardest. */
  Answer<Level<G>> hardest(int candidates) {
    return find(candidates, 1, all -> List.of(all.get(all.size() - 1).level()))
        .map(levels -> levels.get(0));
  }

  /** Tries at least so many candidates, and more until they make a pack of a size. */
  Answer<List<Level<G>>> pack(int candidates, int size) {
    PackChooser<G> chooser = new PackChooser<>(rater::solverOf);
    return find(candidates, size, all -> chooser.choose(all, size));
  }

  private Answer<List<Level<G>>> find(
      int candidates, int levels, Function<List<ScoredLevel<G>>, List<Level<G>>> choose) {
    budget.setProgressWords(() -> report(levels));
    long choiceAt = Math.min(candidates, budget.statesLeft());
    int heldAtChoice = 0;
    while (trials.size() < (rater.change() == null ? DRAWS_AHEAD : CLIMBERS)) {
      begin(null);
    }
    // Through this, time runs out and progress is reported amid the search of a large candidate.
    try (EnclosingLimit enclosing = new EnclosingLimit(budget::proceed)) {
      while (budget.spend()) {
        Trial<G> trial = trials.remove();
        Outcome<G> outcome = outcomeOf(trial, enclosing);
        if (outcome == null) {
          break;
        }
        count(outcome, levels);
        begin(better(trial.best, outcome));
        if (held > heldAtChoice && (tried >= choiceAt || budget.statesLeft() == 0)) {
          List<Level<G>> pack =
              choose.apply(byHardness.values().stream().flatMap(List::stream).toList());
          if (hasTrustedAKey && pack.size() == levels) {
            pack.forEach(level -> Rating.of(rater.solverOf(level.game())));
          }
          if (isCutShort(enclosing)) {
            break;
          }
          if (pack.size() == levels) {
            return new Answer.Found<>(pack);
          }
          // Choosing is dear, so it waits for a good share of new candidates.
          chosen = pack.size();
          heldAtChoice = held;
          choiceAt = tried + tried / 4;
        }
      }
    }
    return Thread.currentThread().isInterrupted()
        ? new Answer.Stopped<>(Limit.INTERRUPTED, budget.progress())
        : budget.stopped();
  }

  private static boolean isCutShort(EnclosingLimit enclosing) {
    return enclosing.wasReached() || Thread.currentThread().isInterrupted();
  }

  // Fresh draws go on beside the climb, for a pack's easy end and to free a climber that is stuck.
  private void begin(@Nullable Outcome<G> best) {
    long own = seeds.bits();
    boolean draws = seeds.below(ONE_DRAW_IN) == 0;
    ScoredLevel<G> parent = (best == null || draws) ? null : best.candidate();
    long number = begun++;
    Function<Solver<?, ?>, Answer<Rating>> rating =
        number % CANDIDATES_FOR_A_TEST == 0 ? Rating::of : this::rateOnTrust;
    trials.add(
        new Trial<>(
            own,
            best,
            workers.start(() -> rater.tryOne(parent, number, Chance.seeded(own).dice(), rating))));
  }

  private <S, M> Answer<Rating> rateOnTrust(Solver<S, M> solver) {
    return solver.study(new KeyOnTrust<>(RatingCalculator::rate, () -> hasTrustedAKey = true));
  }

  /** Returns null if the trial was cut short, since then not even its faults can be trusted. */
  private @Nullable Outcome<G> outcomeOf(Trial<G> trial, EnclosingLimit enclosing) {
    try {
      Outcome<G> outcome = trial.outcome.get();
      return isCutShort(enclosing) ? null : outcome;
    } catch (RuntimeException thrown) {
      if (isCutShort(enclosing)) {
        return null;
      }
      throw thrown instanceof RuleException fault ? withSeed(fault, trial) : thrown;
    }
  }

  private RuleException withSeed(RuleException fault, Trial<G> trial) {
    String candidate =
        String.format(
            Locale.ROOT,
            "candidate %d of seed %d, whose dice are Chance.seeded(%dL).dice()",
            tried + 1,
            seed,
            trial.seed);
    RuleException seeded =
        new RuleException(fault.rule(), candidate, Objects.requireNonNull(fault.getCause()));
    seeded.addSuppressed(fault); // which names the level or the state
    return seeded;
  }

  private void count(Outcome<G> outcome, int levels) {
    tried++;
    ScoredLevel<G> candidate = outcome.candidate();
    if (outcome.rejection() != null) {
      rejections.merge(outcome.rejection(), 1L, Long::sum);
    } else if (candidate != null) {
      kept++;
      List<ScoredLevel<G>> equals =
          byHardness.computeIfAbsent(candidate, first -> new ArrayList<>());
      // A climber on a plateau would fill the list with copies of one level.
      if (equals.size() < levels
          && equals.stream()
              .noneMatch(
                  other ->
                      other.family() == candidate.family()
                          || other.level().equals(candidate.level()))) {
        equals.add(candidate);
        held++;
        budget.keep(candidate.level());
      }
    }
  }

  // A tie goes to the newer, so that a climber can cross a plateau.
  private Outcome<G> better(@Nullable Outcome<G> older, Outcome<G> newer) {
    if (older == null || older.candidate() == null) {
      return newer;
    }
    if (newer.candidate() == null) {
      return older;
    }
    int gain =
        newer.wishesMet() != older.wishesMet()
            ? newer.wishesMet() - older.wishesMet()
            : ScoredLevel.BY_HARDNESS.compare(newer.candidate(), older.candidate());
    return gain >= 0 ? newer : older;
  }

  private String report(int levels) {
    String words = String.format(Locale.ROOT, "%,d candidates, %,d kept", tried, kept);
    if (chosen > 0) {
      words += ", with only " + chosen + " of the " + levels + " different levels needed";
    }
    if (rejections.isEmpty()) {
      return words;
    }
    Map.Entry<String, Long> most =
        Collections.max(rejections.entrySet(), Map.Entry.comparingByValue());
    return String.format(
        Locale.ROOT,
        "%s; %s turned down the most, %,d of them",
        words,
        most.getKey(),
        most.getValue());
  }
}
