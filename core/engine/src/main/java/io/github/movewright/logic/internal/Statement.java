package io.github.movewright.logic.internal;

import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it was stated. It turns into constraints when a search first needs them, and keeps
 * them, so that puzzles which share a rule ask its lambda only once.
 */
public final class Statement {
  /** The most tuples that a lambda is asked about. */
  public static final int MOST_TUPLES = 1_000_000;

  /** The most tuples that are worth listing only to name one rule fewer in an explanation. */
  private static final int MOST_TUPLES_TO_EXPLAIN = 5_000;

  final int[] spots;
  private final Compiler<Constraint[]> compiler;
  private volatile Constraint @Nullable [] constraints;
  private volatile List<FirstAnswers<?>> samples = List.of();
  private boolean different;
  private @Nullable Table table;

  /** The number of the "different" rule that this lambda's table takes for granted, or -1. */
  private int premise = -1;

  /** The same lambda with nothing taken for granted, if there is a premise. */
  private @Nullable Statement alone;

  private record Table(int values, Lambda lambda) {}

  private interface Compiler<C> {
    C compile(WorkMeter meter, List<FirstAnswers<?>> samples);
  }

  private Statement(int[] spots, Compiler<Constraint[]> compiler) {
    this.spots = spots;
    this.compiler = compiler;
  }

  private static Statement of(int[] spots, Compiler<Constraint> compiler) {
    return new Statement(
        spots, (meter, samples) -> new Constraint[] {compiler.compile(meter, samples)});
  }

  /** States that from {@code least} to {@code most} of the spots take the value. */
  public static Statement count(int[] spots, int value, int least, int most) {
    return of(spots, (meter, samples) -> new CountConstraint(spots, value, least, most));
  }

  /** States that no value is repeated. With as many spots as values, each must then be used. */
  public static Statement different(int[] spots, int values) {
    // With more spots than values, "at least twice" makes the rule fail at once.
    int least = 1 + Integer.signum(spots.length - values);
    Statement statement =
        new Statement(
            spots,
            (meter, samples) -> {
              Constraint[] each = new Constraint[values];
              Arrays.setAll(each, value -> new CountConstraint(spots, value, least, 1));
              return each;
            });
    statement.different = true;
    return statement;
  }

  /** States that a test of the spots' values holds. */
  public static Statement lambda(int[] spots, int values, Lambda lambda) {
    return listed(spots, new Table(values, lambda), false);
  }

  private static Statement listed(int[] spots, Table table, boolean distinct) {
    Statement statement =
        of(
            spots,
            (meter, samples) ->
                new TableConstraint(
                    spots, table.values, distinct, table.lambda.askedFor(samples), meter));
    statement.table = table;
    return statement;
  }

  /** States that an automaton accepts the spots' values. */
  public static Statement along(int[] spots, Automaton<?, ?> automaton) {
    return of(spots, (meter, samples) -> automaton.compile(spots, meter, samples));
  }

  /** States that the spots with the value are connected. Adjacency is asked of two positions. */
  public static Statement connected(int[] spots, int value, Lambda adjacent) {
    return of(
        spots,
        (meter, samples) -> {
          Predicate<int[]> touch = adjacent.sampledInto(samples);
          Adjacency metered =
              (a, b) -> {
                meter.ask(1);
                return touch.test(new int[] {a, b});
              };
          return new ConnectedConstraint(spots, value, metered.neighbours(spots.length));
        });
  }

  /** Returns whether this says that its spots all differ. */
  public boolean isDifferent() {
    return different;
  }

  /** Returns whether this is a lambda that takes no other rule for granted. */
  public boolean isPlainLambda() {
    return table != null && premise < 0;
  }

  /** Returns whether every spot of another statement is one of this one's. */
  public boolean covers(Statement other) {
    for (int spot : other.spots) {
      int at = 0;
      while (at < spots.length && spots[at] != spot) {
        at++;
      }
      if (at == spots.length) {
        return false;
      }
    }
    return true;
  }

  /** Returns this lambda, asked only about what the "different" rule with this number allows. */
  public Statement assuming(int rule) {
    Statement statement = listed(spots, Optional.ofNullable(table).orElseThrow(), true);
    statement.premise = rule;
    statement.alone = this;
    return statement;
  }

  /** Returns how many tuples a lambda is asked about, or 0 for any other rule. */
  public double tuples() {
    if (table == null) {
      return 0;
    }
    double tuples = 1;
    for (int i = 0; i < spots.length; i++) {
      tuples *= Math.max(0, premise < 0 ? table.values : table.values - i);
    }
    return tuples;
  }

  /** Throws if the rule's lambda no longer says what its constraints were made from. */
  public void requireSameAnswers(boolean isThorough) {
    for (FirstAnswers<?> sample : samples) {
      sample.requireSame(isThorough);
    }
  }

  int premise() {
    return premise;
  }

  /** Returns this lambda without its premise, if it has one and is small enough. */
  Optional<Statement> alone() {
    return Optional.ofNullable(alone).filter(plain -> plain.tuples() <= MOST_TUPLES_TO_EXPLAIN);
  }

  Constraint[] constraints(WorkMeter meter) {
    Constraint[] compiled = constraints;
    if (compiled == null) {
      List<FirstAnswers<?>> noted = new ArrayList<>();
      compiled = compiler.compile(meter, noted);
      if (!noted.isEmpty()) {
        samples = noted;
      }
      constraints = compiled;
    }
    return compiled;
  }
}
