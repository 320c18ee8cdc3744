package io.github.movewright.river;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Says what would make a river solvable, by solving its variants. */
public final class Remedies {
  private final River<?> river;
  private final Limits limits;

  private Remedies(River<?> river, Limits limits) {
    this.river = Objects.requireNonNull(river, "river");
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /** Returns the remedies for a river. */
  public static Remedies of(River<?> river) {
    return new Remedies(river, Limits.none());
  }

  /** Returns these remedies with limits on the search of each variant. */
  public Remedies within(Limits limits) {
    return new Remedies(river, limits);
  }

  /**
   * Finds the fewest seats with which the river can be solved, be that more or fewer than it has.
   */
  public Answer<Integer> fewestSeats() {
    // A further seat only adds moves, so the answer can be closed in on. Small boats are far
    // quicker to search, so the seats double until they suffice and only then are halved.
    int most = river.cast().size();
    long tooFew = 0;
    long enough = most + 1L;
    while (enough - tooFew > 1) {
      int seats =
          (int) (enough > most ? Math.min(Math.max(2 * tooFew, 1), most) : (tooFew + enough) / 2);
      Answer<?> answer = solve(river.toBuilder().seats(seats));
      if (answer.isStopped()) {
        return answer.map(unused -> seats);
      }
      if (answer.isFound()) {
        enough = seats;
      } else {
        tooFew = seats;
      }
    }
    return enough > most
        ? new Answer.Impossible<>("no number of seats is enough")
        : new Answer.Found<>((int) enough);
  }

  /**
   * Finds the name of each rule whose removal alone makes the river solvable. There are none if it
   * can be solved as it is.
   */
  public Answer<List<String>> rulesInTheWay() {
    Answer<?> asItIs = solve(river.toBuilder());
    if (!asItIs.isImpossible()) {
      return asItIs.map(unused -> List.of());
    }
    List<String> names = new ArrayList<>();
    for (String name : river.ruleNames()) {
      Answer<?> answer = solve(river.toBuilder().without(name));
      if (answer.isStopped()) {
        return answer.map(unused -> List.of());
      }
      if (answer.isFound()) {
        names.add(name);
      }
    }
    return new Answer.Found<>(List.copyOf(names));
  }

  private Answer<?> solve(River.Builder<?> variant) {
    return Solver.of(variant.build()).within(limits).shortest();
  }
}
