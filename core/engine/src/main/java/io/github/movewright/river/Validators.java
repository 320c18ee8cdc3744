package io.github.movewright.river;

import static io.github.movewright.game.Plurals.counted;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * The rules that river puzzles state again and again.
 *
 * <pre>{@code
 * River<String> river = River.builder(Group.of("farmer", "fox", "hen"))
 *     .seats(2)
 *     .bank("the fox would eat the hen", Validators.neverTogether("fox", "hen").unless("farmer"))
 *     .crossing("only the farmer can row", Validators.rowedBy("farmer"))
 *     .history("the farmer is worn out", Validators.atMostTrips(2))
 *     .build();
 * System.out.println(Solver.of(river).shortest().isImpossible()); // true
 * }</pre>
 *
 * <p>Equal members are interchangeable, so a rule that names one of them is about all of them.
 */
@SuppressWarnings("varargs") // the arrays are only read
public final class Validators {
  private Validators() {}

  /** Returns the rule that one of these must be aboard. */
  @SafeVarargs
  public static <T> CrossingValidator<T> rowedBy(T... rowers) {
    Predicate<T> rows = anyOf("rowedBy", rowers);
    return crew -> crew.anyMatch(rows);
  }

  /**
   * Returns the rule that two members are never together; add {@link GroupValidator#unless} for
   * someone who keeps the peace. If the two are equal, no two of that kind may meet.
   */
  public static <T> GroupValidator<T> neverTogether(T one, T other) {
    requireNonNull(one, "one");
    int clash = requireNonNull(other, "other").equals(one) ? 2 : 1;
    return group -> !group.has(one) || group.count(other) < clash;
  }

  /**
   * Returns the rule that a kind, wherever it is, is not outnumbered by some others together, as
   * missionaries must not be by cannibals.
   */
  @SafeVarargs
  public static <T> GroupValidator<T> neverOutnumbered(T member, T... others) {
    requireNonNull(member, "member");
    Predicate<T> isOther = anyOf("neverOutnumbered", others);
    return group -> !group.has(member) || group.countMatching(isOther) <= group.count(member);
  }

  /** Returns the rule that a group's weights add up to no more than a limit. */
  public static <T> GroupValidator<T> weighsAtMost(int limit, ToIntFunction<? super T> weight) {
    requireNonNull(weight, "weight");
    return group -> group.sum(weight) <= limit;
  }

  /** Returns the rule that the boat crosses only so often. It remembers the trips left. */
  public static <T> HistoryRule<T, Integer> atMostTrips(int most) {
    return Validators.<T>countdown(most, crew -> true).withWords(Validators::tripsLeft);
  }

  /** Returns the rule that a member crosses only so often. It remembers the trips left. */
  public static <T> HistoryRule<T, Integer> crossesAtMost(T member, int most) {
    requireNonNull(member, "member");
    return Validators.<T>countdown(most, crew -> crew.has(member))
        .withWordsAndNames((left, names) -> names.apply(member) + ": " + tripsLeft(left));
  }

  /**
   * Returns the rule that a member who has just crossed sits out the next trip. It remembers
   * whether that is so.
   */
  public static <T> HistoryRule<T, Boolean> neverCrossesTwiceInARow(T member) {
    requireNonNull(member, "member");
    HistoryValidator<T, Boolean> rests =
        (resting, crew, from, to) ->
            resting && crew.has(member) ? Optional.empty() : Optional.of(crew.has(member));
    return HistoryRule.of(false, rests)
        .withWordsAndNames(
            (resting, names) -> names.apply(member) + (resting ? ": must rest" : ": rested"));
  }

  /**
   * Returns the rule that each trip is rowed by one of these, and not by the one who rowed last,
   * who may still ride along. If none is named, everyone can row. It remembers the last rower, or
   * nobody if there was a choice. Equal rowers cannot be told apart, so one of them cannot relieve
   * another; make them different values.
   */
  @SafeVarargs
  public static <T> HistoryRule<T, Group<T>> nobodyRowsTwiceInARow(T... rowers) {
    Predicate<T> rows = rowers.length == 0 ? any -> true : List.of(rowers)::contains;
    Group<T> nobody = Group.empty();
    // Where two could have rowed, the next crew is free to say that it was the other.
    HistoryValidator<T, Group<T>> inTurn =
        (last, crew, from, to) -> {
          Group<T> rested = crew.minus(last);
          if (rested.countMatching(rows) > 1) {
            return Optional.of(nobody);
          }
          return rested.distinct().stream().filter(rows).findFirst().map(one -> Group.of(one));
        };
    return HistoryRule.of(nobody, inTurn)
        .withWordsAndNames(
            (last, names) ->
                last.isEmpty()
                    ? "any rower may row"
                    : names.apply(last.distinct().get(0)) + " rowed last");
  }

  private static <T> HistoryRule<T, Integer> countdown(int most, Predicate<Group<T>> counts) {
    if (most < 0) {
      throw new IllegalArgumentException("a number of trips cannot be negative, but got " + most);
    }
    return HistoryRule.of(
        most,
        (left, crew, from, to) ->
            Optional.of(counts.test(crew) ? left - 1 : left).filter(rest -> rest >= 0));
  }

  private static String tripsLeft(int left) {
    return counted(left, "trip") + " left";
  }

  private static <T> Predicate<T> anyOf(String rule, T[] members) {
    if (members.length == 0) {
      throw new IllegalArgumentException(rule + " names too few members to be a rule");
    }
    return Group.of(members)::has;
  }
}
