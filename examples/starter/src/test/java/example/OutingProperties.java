package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import example.Referee.Who;
import io.github.movewright.laws.Laws;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Group;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OutingProperties {
  private final Referee referee = new Referee();

  @Test
  void theRefereeIsConsistent() {
    Laws.checkValidator(Outing.CAST, referee::lunchIsSafe);
    Laws.checkValidator(Outing.CAST, referee::floats);
    Laws.checkValidator(Outing.CAST, referee::canRow);
  }

  @Property
  void aTeacherMakesAnyBankSafe(@ForAll("groups") Group<Who> bank) {
    assertTrue(referee.lunchIsSafe(bank.plus(Who.TEACHER, 1)));
  }

  @Property(tries = 200)
  void anyOutingIsLawful(
      @ForAll("casts") Group<Who> cast,
      @ForAll @IntRange(min = 1, max = 3) int seats,
      @ForAll List<Integer> choices) {
    Laws.of(Outing.river(cast, seats))
        .always("nobody is lost", now -> now.on(Bank.NEAR).plus(now.on(Bank.FAR)).equals(cast))
        .check(choices);
  }

  @Provide
  Arbitrary<Group<Who>> groups() {
    return Groups.within(Outing.CAST);
  }

  @Provide
  Arbitrary<Group<Who>> casts() {
    return Groups.casts(Group.of(Who.TEACHER), List.of(Who.values()), 6);
  }
}
