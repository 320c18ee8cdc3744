package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Presentation;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Levels that roll during play, and that end in a win for their only player. */
class RollingLevelsTest {
  private record Table(Chance chance, int right) {}

  /** Guess three rolls of a die in a row. */
  private record Guesses(long seed) implements Game<Table, Integer> {
    @Override
    public Table start() {
      return new Table(Chance.seeded(seed), 0);
    }

    @Override
    public List<Integer> moves(Table table) {
      return legalAmong(table, List.of(0, 1, 2, 3, 4, 5));
    }

    @Override
    public Step<Table> play(Table table, Integer guess) {
      if (status(table).isOver()) {
        return Step.refused("it is over");
      }
      Dice dice = table.chance.dice();
      int right = dice.below(6) == guess ? table.right + 1 : -1;
      return Step.to(new Table(dice.rest(), right));
    }

    @Override
    public Status status(Table table) {
      return table.right == 3
          ? Status.wonBy(1)
          : table.right < 0 ? Status.lost() : Status.playing();
    }
  }

  @Test
  void parIsTheBestOnTheLevelsOwnDice() {
    Playable pack =
        Playable.pack("Guesses", List.of(1L, 2L), seed -> Presentation.of(new Guesses(seed)));
    Driver player = new Driver(new MemoryStorage(), pack);
    player.pass(200);

    assertThat(player.form().items().stream().map(item -> item.detail().get()))
        .containsExactly("par 3", "par 3");
  }

  @Test
  void aSolutionShowsALevelsDiceButNotThoseOfAFreshSeed() {
    Driver level = new Driver(Presentation.of(new Guesses(1)));
    Driver seeded =
        new Driver(
            Playable.of(
                    "guesses", "Guesses", all -> Presentation.of(new Guesses(all.number("seed"))))
                .withSeed());
    for (Driver player : List.of(level, seeded)) {
      player.run(Command.SOLVE);
      player.pass(2000);
    }

    assertThat(level.match().status()).isEqualTo(Status.wonBy(1));
    assertThat(seeded.match().position()).isZero();
    assertThat(seeded.message()).isEqualTo("No solution: it would show the rolls to come.");
  }

  @Test
  void hintsDoNotSeeTheDice() {
    assertThat(LongStream.range(0, 30).filter(RollingLevelsTest::hintIsRight).count())
        .isBetween(1L, 14L);
  }

  private static boolean hintIsRight(long seed) {
    Guesses game = new Guesses(seed);
    var advice = Presentation.of(game).adviser().orElseThrow().advise(game.start());
    return advice.orElseThrow().move() == Chance.seeded(seed).dice().below(6);
  }
}
