package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Packing;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Rules that answer before they have looked at everyone, for which the packing skips crews. */
class PackedNogoodsProperties {
  @Property(seed = "1", tries = 150)
  void noLegalCrossingIsSkipped(@ForAll long seed) {
    Random random = new Random(seed);
    River<Integer> river = hastyRiver(random);
    Packing<Banks<Integer>, Crossing<Integer>> packing = river.packing().orElseThrow();

    Banks<Integer> state = river.start();
    for (int step = 0; step < 12; step++) {
      List<Crossing<Integer>> crossings = new ArrayList<>();
      List<Banks<Integer>> reached = new ArrayList<>();
      packing.successors(
          packing.pack(state),
          (crossing, next) -> {
            crossings.add(crossing);
            reached.add(packing.unpack(next));
          });
      assertThat(crossings).isEqualTo(river.moves(state));
      state = reached.isEmpty() ? river.start() : reached.get(random.nextInt(reached.size()));
    }
  }

  @Example
  void aRuleThatFailsOnTheFirstKindIsSparedTheCrewsThatAgreeOnIt() {
    List<Group<Integer>> asked = new ArrayList<>();
    River<Integer> river =
        River.builder(Group.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9))
            .seats(4)
            .bank(Bank.FAR, "0 stays home", group -> asked.add(group) && !group.has(0))
            .build();
    Packing<Banks<Integer>, Crossing<Integer>> packing = river.packing().orElseThrow();

    packing.successors(packing.pack(river.start()), (crossing, next) -> {});

    assertThat(asked).filteredOn(group -> group.has(0)).hasSize(1);
  }

  @Example
  void aBankMayBeEmptiedThoughItsFirstKindMustNeverLeaveOthers() {
    River<Integer> river =
        River.builder(Group.of(0, 1, 2, 3))
            .seats(3)
            .bank(Bank.NEAR, "0 leaves last", group -> group.has(0))
            .build();

    assertThat(Solver.of(river).shortest().orElseThrow().moves()).hasSize(3);
  }

  @Property(seed = "3", tries = 60)
  void theFirstShortestSolutionIsThatOfThePlainRules(@ForAll long seed) {
    Random random = new Random(seed);
    Group<Integer> cast = Group.of(0, 1, 2, 3, 4, 5, 6);
    BankValidator<Integer> rule = hasty(random, cast, 3);
    River<Integer> river =
        River.builder(cast)
            .seats(4)
            .bank("hasty", rule.allows(cast) ? rule : rule.negate())
            .build();

    assertThat(Solver.of(river).shortest())
        .isEqualTo(Solver.of(river).withKey(state -> state).shortest());
  }

  @Example
  void whatARuleReadsOnAnotherThreadCountsToo() {
    River<Integer> river =
        River.builder(Group.of(0, 1, 2))
            .seats(2)
            .bank(
                Bank.FAR,
                "1 stays home",
                group -> CompletableFuture.supplyAsync(() -> !group.has(1)).join())
            .goal(banks -> banks.on(Bank.FAR).hasAll(0, 2))
            .build();

    assertThat(Solver.of(river).shortest().orElseThrow().moves()).hasSize(1);
  }

  @Property(seed = "2", tries = 40)
  void noGroupIsAskedAboutTwice(@ForAll long seed) {
    Random random = new Random(seed);
    Group<Integer> cast = cast(random);
    BankValidator<Integer> rule = hasty(random, cast, 3);
    List<Group<Integer>> asked = new ArrayList<>();
    River<Integer> river =
        River.builder(cast)
            .seats(2)
            .bank("hasty", g -> asked.add(g) && (rule.allows(g) || !rule.allows(cast)))
            .build();
    Packing<Banks<Integer>, Crossing<Integer>> packing = river.packing().orElseThrow();
    asked.clear();

    List<Long> states = new ArrayList<>(List.of(packing.pack(river.start())));
    Set<Long> seen = new HashSet<>(states);
    for (int i = 0; i < Math.min(states.size(), 50); i++) {
      packing.successors(
          states.get(i),
          (crossing, next) -> {
            if (seen.add(next)) {
              states.add(next);
            }
          });
    }

    assertThat(asked).isNotEmpty().doesNotHaveDuplicates();
  }

  private static River<Integer> hastyRiver(Random random) {
    Group<Integer> cast = cast(random);
    River.Builder<Integer> builder = River.builder(cast).seats(1 + random.nextInt(4));
    for (int i = random.nextInt(3); i >= 0; i--) {
      BankValidator<Integer> rule = hasty(random, cast, 3);
      BankValidator<Integer> fair = rule.allows(cast) ? rule : rule.negate();
      if (random.nextInt(4) == 0) {
        builder.bank(Bank.values()[2 * random.nextInt(2)], "local " + i, fair);
      } else {
        builder.bank("rule " + i, fair);
      }
    }
    boolean island = cast.size() < 100 && random.nextInt(4) == 0;
    return (island ? builder.island(River.DirectTrips.ALLOWED) : builder).build();
  }

  // Now and then one kind is a crowd, too wide for the verdicts' direct table.
  private static Group<Integer> cast(Random random) {
    int kinds = 2 + random.nextInt(8);
    int crowd = random.nextInt(4 * kinds);
    Group<Integer> cast = Group.empty();
    for (int kind = 0; kind < kinds; kind++) {
      cast = cast.plus(kind, kind == crowd ? 1 << 23 : 1 + random.nextInt(5) / 3);
    }
    return cast;
  }

  private static BankValidator<Integer> hasty(Random random, Group<Integer> cast, int depth) {
    if (depth == 0) {
      boolean verdict = random.nextInt(4) > 0;
      return group -> verdict;
    }
    BankValidator<Integer> question = question(random, random.nextInt(cast.distinct().size()));
    BankValidator<Integer> yes = hasty(random, cast, depth - 1);
    BankValidator<Integer> no = hasty(random, cast, random.nextInt(depth));
    return group -> (question.allows(group) ? yes : no).allows(group);
  }

  private static BankValidator<Integer> question(Random random, int kind) {
    return switch (random.nextInt(8)) {
      case 0, 1 -> group -> group.has(kind);
      case 2, 3 -> group -> group.count(kind) % 2 == 0;
      case 4 -> group -> group.anyMatch(one -> one >= kind);
      case 5 -> group -> group.anyMatch(one -> one % 2 == 0 && !group.has(one + 1));
      case 6 -> group -> group.includes(Group.of(kind)) || Group.of(0, kind).includes(group);
      default -> group -> group.size() % 2 == 0;
    };
  }
}
