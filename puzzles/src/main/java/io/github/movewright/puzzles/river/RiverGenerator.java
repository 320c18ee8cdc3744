package io.github.movewright.puzzles.river;

import io.github.movewright.design.Generator;
import io.github.movewright.design.Level;
import io.github.movewright.design.Rating;
import io.github.movewright.game.Dice;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.Solver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a {@link CustomRiver} at random, and says what makes one worth keeping. */
final class RiverGenerator {
  private static final int MOST_MEMBERS = 9;
  private static final int MOST_CONFLICTS = 4;
  private static final int FEWEST_CROSSINGS = 5;
  private static final int MOST_CROSSINGS = 21;
  private static final int FEWEST_BITS = 2;
  private static final int EFFORT = 600;
  private static final BigInteger MOST_SOLUTIONS = BigInteger.valueOf(100);
  private static final List<StockMember> STOCK = List.of(StockMember.values());
  private static final List<StockMember> PEOPLE = STOCK.subList(0, StockMember.THIEF.ordinal());

  private final Dice dice;
  private final List<StockMember> rowers;
  private final List<String> rules = new ArrayList<>();
  private Group<StockMember> cast;

  private RiverGenerator(Dice dice) {
    this.dice = dice;
    rowers = dice.shuffled(PEOPLE).stream().limit(1 + dice.below(3)).sorted().toList();
    cast = Group.copyOf(rowers);
  }

  static Generator<River<String>> generator() {
    return Generator.<River<String>>of(dice -> new RiverGenerator(dice).draw())
        .withEffort(EFFORT)
        .where("short enough", rating -> rating.moves() <= MOST_CROSSINGS)
        .where("long enough", rating -> rating.moves() >= FEWEST_CROSSINGS)
        .where("a real choice", rating -> rating.bits() >= FEWEST_BITS)
        .where("few best solutions", rating -> rating.solutions().compareTo(MOST_SOLUTIONS) <= 0)
        .whereLevel("no idle rule", RiverGenerator::everyRuleCounts);
  }

  /** Without a rule that counts, there is a shorter solution or a further one as short. */
  private static boolean everyRuleCounts(Level<River<String>> level) {
    Rating rating = level.rating();
    for (String rule : level.game().ruleNames()) {
      Solver<?, ?> without = Solver.of(level.game().toBuilder().without(rule).build());
      if (without.shortest().orElseThrow().moves().size() == rating.moves()
          && without.countShortest().orElseThrow().equals(rating.solutions())) {
        return false;
      }
    }
    return true;
  }

  private River<String> draw() {
    for (int kinds = 2 + dice.below(4); kinds > 0 && cast.size() < MOST_MEMBERS; kinds--) {
      addPassengers();
    }
    String who = rowers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    // Two who take turns can only stay together, which rates as hard but needs no thought.
    rules.add(((rowers.size() > 2 && oneIn(4)) ? "turns " : "rowers ") + who);
    addConflicts();
    addLimits();
    List<StockMember> kinds = cast.distinct().stream().sorted().toList();
    return CustomRiver.parse(
        kinds.stream().map(kind -> cast.count(kind) + " " + kind).collect(Collectors.joining(",")),
        2 + dice.below(2),
        String.join(";", rules));
  }

  // A newcomer is at odds with someone who is there already, if anyone is.
  private void addPassengers() {
    List<StockMember> absent =
        STOCK.stream().filter(one -> !cast.has(one) && !PEOPLE.contains(one)).toList();
    List<StockMember> atOdds =
        absent.stream()
            .filter(one -> cast.anyMatch(other -> harms(one, other) || harms(other, one)))
            .toList();
    boolean isFirst = cast.size() == rowers.size();
    StockMember kind = dice.pick((isFirst || atOdds.isEmpty()) ? absent : atOdds);
    int count = oneIn(4) ? 2 + dice.below(2) : 1;
    cast = cast.plus(kind, Math.min(count, MOST_MEMBERS - cast.size()));
  }

  private void addConflicts() {
    List<String> conflicts = new ArrayList<>();
    for (StockMember one : cast.distinct()) {
      for (StockMember other : one.victims()) {
        List<StockMember> guards =
            rowers.stream().filter(guard -> guard != one && guard != other).toList();
        if (cast.count(one) > 1 && cast.count(other) >= cast.count(one)) {
          conflicts.add("never-outnumber " + one + " " + other);
        } else if (cast.has(other) && !guards.isEmpty()) {
          conflicts.add("apart " + one + " " + other + " unless " + dice.pick(guards));
        }
      }
    }
    dice.shuffled(conflicts).stream().limit(1 + dice.below(MOST_CONFLICTS)).forEach(rules::add);
  }

  private void addLimits() {
    if (oneIn(4)) {
      // The lightest rower can at least take the heaviest passenger.
      int rower = rowers.stream().mapToInt(one -> one.kilograms).min().orElseThrow();
      int passenger = cast.minus(Group.copyOf(rowers)).max(one -> one.kilograms);
      rules.add("load " + ((rower + passenger + 9) / 10 + dice.below(5)) * 10);
    }
    if (rowers.size() > 1 && oneIn(4)) {
      rules.add("trips " + dice.pick(rowers) + " " + dice.pick(List.of(1, 3, 5)));
    }
    if (oneIn(4)) {
      Stream<StockMember> single = cast.distinct().stream().filter(one -> cast.count(one) == 1);
      rules.add("rest " + dice.pick(single.toList()));
    }
  }

  private boolean oneIn(int chances) {
    return dice.below(chances) == 0;
  }

  private static boolean harms(StockMember one, StockMember other) {
    return one.victims().contains(other);
  }
}
