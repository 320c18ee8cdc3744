package io.github.movewright.logic;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Chance;
import io.github.movewright.game.RuleException;
import io.github.movewright.logic.internal.Automaton;
import io.github.movewright.logic.internal.Breaches;
import io.github.movewright.logic.internal.Problem;
import io.github.movewright.logic.internal.Statement;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.WorkMeter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A puzzle that puts one value on every spot, so that every rule holds.
 *
 * <pre>{@code
 * LogicPuzzle<String, Integer> race =
 *     LogicPuzzle.builder(List.of("Ann", "Bo", "Cy"), List.of(1, 2, 3))
 *         .different("no two tie", List.of("Ann", "Bo", "Cy"))
 *         .rule("Bo beats Ann", List.of("Bo", "Ann"), places -> places.get(0) < places.get(1))
 *         .given("Cy", 2)
 *         .build();
 * System.out.println(race.solve().orElseThrow()); // {Ann=3, Bo=1, Cy=2}
 * }</pre>
 *
 * <p>A puzzle is immutable and safe to share between threads. The first question asks its rules all
 * that is needed, and it keeps their answers. What a rule throws comes out as a {@link
 * RuleException}. So does a rule that changes its answer to one of the few questions that the
 * puzzle repeats now and then. A spot or a value that is not the puzzle's is an {@link
 * IllegalArgumentException}.
 *
 * @param <S> a spot
 * @param <V> a value
 */
public final class LogicPuzzle<S, V> {
  final Rulebook<S, V> book;
  private final Limits limits;

  LogicPuzzle(Rulebook<S, V> book, Limits limits) {
    this.book = book;
    this.limits = limits;
  }

  /** Starts a puzzle with these spots and from 1 to 64 values, none of them listed twice. */
  public static <S, V> Builder<S, V> builder(List<? extends S> spots, List<? extends V> values) {
    return new Builder<>(new Rulebook<>(spots, values));
  }

  /** Returns a builder that goes on from this puzzle's rules. */
  public Builder<S, V> toBuilder() {
    return new Builder<>(new Rulebook<>(book));
  }

  /**
   * Returns a puzzle whose searches stop at these limits. A state is one value tried on a spot, or
   * 64 calls of the rules. Depth is the number of guesses that rest on each other.
   */
  public LogicPuzzle<S, V> within(Limits limits) {
    return new LogicPuzzle<>(book, requireNonNull(limits, "limits"));
  }

  /** Returns the spots, in their order. */
  public List<S> spots() {
    return book.spots.all;
  }

  /** Returns the values, in their order. */
  public List<V> values() {
    return book.values.all;
  }

  /** Returns the rules, in their order, without the givens. */
  public List<Rule<S>> rules() {
    return Collections.unmodifiableList(book.rules);
  }

  /** Returns the spots whose values are given. */
  public Map<S, V> givens() {
    return book.toMap(book.givens);
  }

  /** Returns what a screen shows for the rules that are clues, each once. */
  public List<Clue<S>> clues() {
    return book.rules.stream().flatMap(rule -> rule.clue().stream()).distinct().toList();
  }

  /** Returns the spots of each rule that is marked as a region. */
  public List<List<S>> regions() {
    return book.regions.stream().mapToObj(rule -> book.rules.get(rule).spots()).toList();
  }

  /** Returns the value that players leave unmarked, if there is one. */
  public Optional<V> blank() {
    return book.blank < 0 ? Optional.empty() : Optional.of(book.values.get(book.blank));
  }

  /** Returns what hints call a spot. */
  public String spotName(S spot) {
    return book.spot(book.spots.of(spot));
  }

  /** Returns what hints call a value. */
  public String valueName(V value) {
    return book.value(book.values.of(value));
  }

  /** Finds a solution, the same every time. If there is none, the reason names a {@link #clash}. */
  public Answer<Map<S, V>> solve() {
    return ask(it -> it.orClash(it.problem().solve()).map(book::toMap));
  }

  /** Finds a solution by chance, the same for the same seed. Some are likelier than others. */
  public Answer<Map<S, V>> random(long seed) {
    return ask(it -> it.orClash(it.problem().random(Chance.seeded(seed).dice())).map(book::toMap));
  }

  /** Finds all the solutions, or so many (at least 1) if there are more. */
  public Answer<List<Map<S, V>>> solutions(int most) {
    if (most < 1) {
      throw new IllegalArgumentException("ask for at least 1 solution, not " + most);
    }
    return find(it -> it.problem().solutions(most).stream().map(book::toMap).toList());
  }

  /** Counts the solutions one by one. A count of none is found, as 0. */
  public Answer<BigInteger> count() {
    return find(it -> BigInteger.valueOf(it.problem().count()));
  }

  /** Finds out whether there is exactly one solution. */
  public Answer<Boolean> isUnique() {
    return find(it -> it.problem().solutions(2).size() == 1);
  }

  /**
   * Finds a few rules that cannot hold together, with each given among them as a rule of its own.
   * For a puzzle that has a solution the answer is impossible.
   */
  public Answer<List<Rule<S>>> clash() {
    return ask(Inquiry::clash);
  }

  /** Returns the rules that the entries and the givens already break. It does not search. */
  public List<BrokenRule<S>> conflicts(Map<? extends S, ? extends V> entries) {
    return conflicts(book.withEntries(entries));
  }

  private List<BrokenRule<S>> conflicts(int[] filled) {
    // Neither caller can say that it stopped, and a game asks them after every move.
    return within(Limits.none())
        .find(
            it ->
                Breaches.of(it.problem(), filled).entrySet().stream()
                    .map(e -> new BrokenRule<>(book.rules.get(e.getKey()), it.spots(e.getValue())))
                    .toList())
        .orElseThrow();
  }

  /** Returns whether the entries complete a solution. A missing one counts as the blank value. */
  public boolean isSolvedBy(Map<? extends S, ? extends V> entries) {
    int[] filled =
        Arrays.stream(book.withEntries(entries)).map(v -> v < 0 ? book.blank : v).toArray();
    return Arrays.stream(filled).allMatch(value -> value >= 0) && conflicts(filled).isEmpty();
  }

  /**
   * Finds a mistake among a player's entries, or else the easiest next step. The answer is
   * impossible if every spot is filled in, if nothing more follows, or if there is no solution.
   */
  public Answer<Deduction<S, V>> hint(Map<? extends S, ? extends V> entries) {
    int[] filled = book.withEntries(entries);
    return ask(it -> it.hint(filled));
  }

  /** Grades the puzzle. The answer is impossible unless it has exactly one solution. */
  public Answer<Grade> grade() {
    return ask(Inquiry::grade);
  }

  private <T> Answer<T> find(Function<Inquiry<S, V>, T> question) {
    return ask(it -> new Answer.Found<>(question.apply(it)));
  }

  private <T> Answer<T> ask(Function<Inquiry<S, V>, Answer<T>> question) {
    WorkMeter meter = new WorkMeter(limits);
    return meter.run(
        () -> {
          Problem problem = book.problem(meter);
          book.requireSameAnswers();
          return question.apply(new Inquiry<>(book, problem));
        });
  }

  /**
   * Collects the rules. Name each with a statement, such as "row 2 repeats no digit", since hints
   * are made of the names. A rule lists each of its spots once.
   *
   * @param <S> a spot
   * @param <V> a value
   */
  public static final class Builder<S, V> {
    final Rulebook<S, V> book;
    private boolean ruleIsLast;

    private Builder(Rulebook<S, V> book) {
      this.book = book;
    }

    /** Adds a rule that exactly so many of the spots take a value. */
    public Builder<S, V> exactly(String name, int count, V value, List<? extends S> spots) {
      return count(name, count, count, value, spots);
    }

    /** Adds a rule that at least so many of the spots take a value. */
    public Builder<S, V> atLeast(String name, int count, V value, List<? extends S> spots) {
      return count(name, count, Integer.MAX_VALUE, value, spots);
    }

    /** Adds a rule that at most so many of the spots take a value. */
    public Builder<S, V> atMost(String name, int count, V value, List<? extends S> spots) {
      return count(name, 0, count, value, spots);
    }

    private Builder<S, V> count(String name, int least, int most, V value, List<? extends S> in) {
      if (least < 0 || most < 0) {
        throw new IllegalArgumentException(
            "the rule \"" + name + "\" has a negative count: " + Math.min(least, most));
      }
      int number = book.values.of(value);
      book.add(name, in, spots -> Statement.count(spots, number, least, most));
      return added();
    }

    /** Adds a rule that no two of the spots take the same value. */
    public Builder<S, V> different(String name, List<? extends S> spots) {
      book.add(name, spots, numbers -> Statement.different(numbers, book.values.size()));
      return added();
    }

    /**
     * Adds any rule about a few spots. It is asked about every list of values for them; where they
     * all lie in one {@link #different} rule, about those with no repeat. If that makes more than a
     * million lists, this method or {@link #build} refuses it: use {@link #along}.
     */
    public Builder<S, V> rule(
        String name, List<? extends S> spots, Predicate<? super List<V>> rule) {
      book.addLambda(name, spots, requireNonNull(rule, "rule"));
      return added();
    }

    /**
     * Adds a rule that reads a line of any length, and remembers a small value from spot to spot.
     *
     * @param start what is remembered before the first spot
     * @param step what is remembered after one more value, or empty if that breaks the rule
     * @param end whether the line may end with this remembered
     * @param <M> what is remembered: an immutable value with {@code equals}, one of at most 50,000
     */
    public <M> Builder<S, V> along(
        String name,
        List<? extends S> line,
        M start,
        BiFunction<? super M, ? super V, ? extends Optional<? extends M>> step,
        Predicate<? super M> end) {
      requireNonNull(start, "start");
      Automaton<M, V> automaton =
          new Automaton<>(
              name,
              book.values.all,
              start,
              requireNonNull(step, "step"),
              requireNonNull(end, "end"));
      book.add(name, line, spots -> Statement.along(spots, automaton));
      return added();
    }

    /**
     * Adds a rule that those of the spots which take a value form one piece, or that none takes it.
     * Two spots touch if {@code adjacent} says so in either order.
     */
    public Builder<S, V> connected(
        String name, V value, List<? extends S> spots, BiPredicate<? super S, ? super S> adjacent) {
      book.addConnected(name, value, spots, requireNonNull(adjacent, "adjacent"));
      return added();
    }

    private Builder<S, V> added() {
      ruleIsLast = true;
      return this;
    }

    /** Gives a spot its value from the start. It cannot be given two. */
    public Builder<S, V> given(S spot, V value) {
      book.give(book.givens, spot, value);
      ruleIsLast = false;
      return this;
    }

    /** Marks the rule that was just added as a {@link Clue}, which a screen shows. */
    public Builder<S, V> asClue(S at, String text) {
      int last = lastRule("asClue");
      Rule<S> rule = book.rules.get(last);
      Optional<Clue<S>> clue = Optional.of(new Clue<>(at, text));
      book.rules.set(last, new Rule<>(rule.name(), rule.spots(), clue));
      return this;
    }

    /** Marks the spots of the rule that was just added as a region, which a screen outlines. */
    public Builder<S, V> asRegion() {
      book.regions.set(lastRule("asRegion"));
      return this;
    }

    private int lastRule(String method) {
      if (!ruleIsLast) {
        throw new IllegalStateException(method + " must follow the rule that it marks");
      }
      return book.rules.size() - 1;
    }

    /**
     * Names the value that players leave unmarked, such as "no lamp". Hints and the grade pass over
     * it wherever it needs no supposition.
     */
    public Builder<S, V> blank(V value) {
      book.blank = book.values.of(value);
      return this;
    }

    /** Says what hints call a spot. The default is "row 2 column 3" for a cell, else its text. */
    public Builder<S, V> spotNames(Function<? super S, String> names) {
      book.spotNames = requireNonNull(names, "names");
      return this;
    }

    /** Says what hints call a value, in words that can follow "is", such as "a lamp". */
    public Builder<S, V> valueNames(Function<? super V, String> names) {
      book.valueNames = requireNonNull(names, "names");
      return this;
    }

    /** Returns the puzzle so far, with no limits. The builder can go on. */
    public LogicPuzzle<S, V> build() {
      book.findPremises(book.rules.size());
      return new LogicPuzzle<>(new Rulebook<>(book), Limits.none());
    }
  }
}
