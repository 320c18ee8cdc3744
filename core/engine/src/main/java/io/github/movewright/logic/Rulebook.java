package io.github.movewright.logic;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.internal.Lambda;
import io.github.movewright.logic.internal.Network;
import io.github.movewright.logic.internal.Problem;
import io.github.movewright.logic.internal.Statement;
import io.github.movewright.logic.internal.Vocabulary;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that has been said of a puzzle, both in the user's terms and by numbers. A builder changes
 * its own, and a puzzle has a copy that nothing changes.
 */
final class Rulebook<S, V> implements Vocabulary {
  // It is prime, so that it does not fall in step with a loop that adds several rules.
  private static final int RULES_FOR_ONE_WATCHED = 127;

  final Numbering<S> spots;
  final Numbering<V> values;
  final List<Rule<S>> rules;
  final List<Statement> statements;

  /** The rules that are marked as regions. */
  final BitSet regions;

  final int[] givens;
  int blank = -1;
  Function<? super S, String> spotNames = Rulebook::plainName;
  Function<? super V, String> valueNames = String::valueOf;
  private final List<Class<?>> lambdaTypes = new ArrayList<>();
  private volatile @Nullable Network network;
  // Threads may race to count, which only moves the next check.
  private int questions;

  Rulebook(List<? extends S> spots, List<? extends V> values) {
    if (values.isEmpty() || values.size() > Long.SIZE) {
      throw new IllegalArgumentException("a puzzle has 1 to 64 values, not " + values.size());
    }
    this.spots = new Numbering<>("spot", spots);
    this.values = new Numbering<>("value", values);
    rules = new ArrayList<>();
    statements = new ArrayList<>();
    regions = new BitSet();
    givens = new int[spots.size()];
    Arrays.fill(givens, -1);
  }

  Rulebook(Rulebook<S, V> other) {
    spots = other.spots;
    values = other.values;
    rules = new ArrayList<>(other.rules);
    statements = new ArrayList<>(other.statements);
    regions = (BitSet) other.regions.clone();
    givens = other.givens.clone();
    blank = other.blank;
    spotNames = other.spotNames;
    valueNames = other.valueNames;
  }

  /** Returns a copy with only some of the rules, among which are all that others rely on. */
  Rulebook<S, V> keeping(BitSet kept) {
    Rulebook<S, V> copy = new Rulebook<>(this);
    copy.rules.clear();
    copy.statements.clear();
    copy.regions.clear();
    for (int rule = kept.nextSetBit(0); rule >= 0; rule = kept.nextSetBit(rule + 1)) {
      copy.regions.set(copy.rules.size(), regions.get(rule));
      copy.rules.add(rules.get(rule));
      copy.statements.add(statements.get(rule));
    }
    return copy;
  }

  private static String plainName(Object spot) {
    return spot instanceof Cell cell
        ? "row " + (cell.y() + 1) + " column " + (cell.x() + 1)
        : spot.toString();
  }

  void add(String name, List<? extends S> where, Function<int[], Statement> statement) {
    Rule<S> rule =
        new Rule<>(Objects.requireNonNull(name, "name"), List.copyOf(where), Optional.empty());
    statements.add(statement.apply(spots.of(name, rule.spots())));
    rules.add(rule);
  }

  void addLambda(String name, List<? extends S> where, Predicate<? super List<V>> rule) {
    Object[] all = values.all.toArray();
    Lambda allows =
        new Lambda(
            name,
            tuple -> rule.test(valuesOf(tuple, all)),
            tuple -> valuesOf(tuple, all),
            isWatched(rule));
    add(
        name,
        where,
        numbers -> {
          Statement lambda = Statement.lambda(numbers, all.length, allows);
          // A "different" rule may yet be added, which would leave fewer tuples.
          requireSmall(name, numbers.length <= all.length ? lambda.assuming(0) : lambda);
          return lambda;
        });
  }

  // The many rules that a loop makes of one lambda share its slips, so a few stand for them all.
  private boolean isWatched(Object rule) {
    boolean isNew = !lambdaTypes.contains(rule.getClass());
    if (isNew) {
      lambdaTypes.add(rule.getClass());
    }
    return isNew || rules.size() % RULES_FOR_ONE_WATCHED == 0;
  }

  /** Makes a list of its own for each call, which the rule is free to keep or sort. */
  @SuppressWarnings("unchecked")
  private List<V> valuesOf(int[] tuple, Object[] all) {
    Object[] asked = new Object[tuple.length];
    for (int i = 0; i < asked.length; i++) {
      asked[i] = all[tuple[i]];
    }
    return (List<V>) Arrays.asList(asked);
  }

  void addConnected(
      String name, V value, List<? extends S> where, BiPredicate<? super S, ? super S> adjacent) {
    List<S> among = List.copyOf(where);
    Lambda touch =
        new Lambda(
            name,
            two -> adjacent.test(among.get(two[0]), among.get(two[1])),
            two -> among.get(two[0]) + " and " + among.get(two[1]));
    add(name, among, numbers -> Statement.connected(numbers, values.of(value), touch));
  }

  /** Lets each lambda that lies inside a "different" rule among the first so many rely on it. */
  void findPremises(int firmRules) {
    for (int rule = 0; rule < statements.size(); rule++) {
      Statement lambda = statements.get(rule);
      if (lambda.isPlainLambda() && rules.get(rule).spots().size() > 1) {
        for (int other = 0; other < firmRules; other++) {
          if (statements.get(other).isDifferent() && statements.get(other).covers(lambda)) {
            statements.set(rule, lambda.assuming(other));
            break;
          }
        }
        requireSmall(rule(rule), statements.get(rule));
      }
    }
  }

  private static void requireSmall(String name, Statement lambda) {
    if (lambda.tuples() > Statement.MOST_TUPLES) {
      throw new IllegalArgumentException(
          "the rule \""
              + name
              + "\" is about too many spots: it would be asked more than a million times."
              + " State it with along, which takes a line of any length, or by counting");
    }
  }

  /** Returns the puzzle by numbers, compiling the rules on the first call. */
  Problem problem(WorkMeter meter) {
    return new Problem(network(meter), givens, blank, meter);
  }

  /**
   * Throws if a lambda has changed its mind. It looks before the 1st, 2nd, 4th, 8th... question, so
   * a puzzle that is asked often pays next to nothing. The first look is brief, as no captured
   * value has had time to change.
   */
  void requireSameAnswers() {
    if (Integer.bitCount(questions + 1) == 1) {
      for (Statement statement : statements) {
        statement.requireSameAnswers(questions > 0);
      }
    }
    questions++;
  }

  Network network(WorkMeter meter) {
    Network compiled = network;
    if (compiled == null) {
      compiled = new Network(spots.size(), values.size(), statements, meter);
      network = compiled;
    }
    return compiled;
  }

  /** Returns the givens and these entries by numbers. An entry may repeat a given. */
  int[] withEntries(Map<? extends S, ? extends V> entries) {
    int[] filled = givens.clone();
    entries.forEach((spot, value) -> give(filled, spot, value));
    return filled;
  }

  void give(int[] filled, S spot, V value) {
    int at = spots.of(spot);
    int number = values.of(value);
    if (filled[at] >= 0 && filled[at] != number) {
      throw new IllegalArgumentException(
          spot(at) + " is given as " + value(filled[at]) + ", so it cannot be " + value(number));
    }
    filled[at] = number;
  }

  /** Returns the spots that have a value. The array must not change afterwards. */
  Map<S, V> toMap(int[] filled) {
    return new Filling<>(spots, values, filled);
  }

  @Override
  public String spot(int spot) {
    S asked = spots.get(spot);
    return RuleException.call("spotNames", () -> asked, () -> spotNames.apply(asked));
  }

  @Override
  public String value(int value) {
    V asked = values.get(value);
    return RuleException.call("valueNames", () -> asked, () -> valueNames.apply(asked));
  }

  @Override
  public String rule(int rule) {
    return rules.get(rule).name();
  }
}
