package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.design.Generator;
import io.github.movewright.design.Level;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Measure;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParsAndDaysTest {
  private final Storage storage = new MemoryStorage();
  private int searches;
  private int costsAsked;

  /** Steps of 1 or 2, each of which takes as many minutes as its square. */
  private final class Road implements CostedGame<Integer, Integer> {
    private final int length;

    Road(int length) {
      this.length = length;
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer at) {
      return legalAmong(at, List.of(1, 2));
    }

    @Override
    public Step<Integer> play(Integer at, Integer step) {
      return at + step > length ? Step.refused("too far") : Step.to(at + step);
    }

    @Override
    public Status status(Integer at) {
      return at == length ? Status.solved() : Status.playing();
    }

    @Override
    public long cost(Integer at, Integer step) {
      costsAsked++;
      return (long) step * step;
    }

    @Override
    public Measure<Integer, Integer> measure() {
      return new Measure<>("minutes", this::cost);
    }

    Presentation<Integer, Integer> looks() {
      return Presentation.of(this).toBuilder()
          .title("Road " + length)
          .key(Key.of('a'), "walk", scene -> Action.play(1))
          .key(Key.of('b'), "leap", scene -> Action.play(2))
          .adviser(
              at -> {
                searches++;
                return new Answer.Found<>(Advice.ofPlan(Collections.nCopies(length - at, 1)));
              })
          .build();
    }
  }

  private Playable roads(Integer... lengths) {
    return Playable.pack("Roads", List.of(lengths), length -> new Road(length).looks());
  }

  @Test
  void aPlanGivesTheParInOneSearchAndAStatedParInNone() {
    Driver player = new Driver(roads(282));
    player.pass(50);
    assertThat(player.item("Level 1").detail().get()).isEqualTo("par 282");
    assertThat(searches).isEqualTo(1);

    Driver told = new Driver(roads(5, 6).withPars(List.of(5, 9)).withNames(List.of("", "Long")));
    told.pass(50);
    assertThat(told.item("Level 1").detail().get()).isEqualTo("par 5");
    assertThat(told.item("2. Long").detail().get()).isEqualTo("par 9");
    assertThat(searches).isEqualTo(1);
    assertThatIllegalArgumentException().isThrownBy(() -> roads(5).withPars(List.of(1, 2)));
  }

  @Test
  void theScoreFollowsUndoAndEachMoveIsCostedOnce() {
    Driver player = new Driver(roads(900).withPars(List.of(900)));
    player.answer("Level 1");
    for (int move = 0; move < 200; move++) {
      player.type("b");
      assertThat(player.display().heading()).contains("minutes " + 4 * (move + 1) + ",");
    }
    player.run(Command.UNDO, Command.UNDO, Command.UNDO, Command.REDO);
    player.type("a");
    assertThat(player.display().heading()).contains("minutes 793,");
    player.run(Command.REPLAY);
    player.pass(2000);
    player.run(Command.REPLAY);
    player.type("a");
    assertThat(player.display().heading()).contains("minutes 794,");
    assertThat(costsAsked).isEqualTo(202);
    player.controller.close();
    Driver later = Driver.at("#roads?level=1", player.storage, roads(900).withPars(List.of(900)));
    assertThat(later.display().heading()).contains("minutes 794,");
  }

  @Test
  void aReleasedResultOfAGeneratedPackIsKeptAndCountsForNoOtherLevel() throws IOException {
    String released = "level 1 best 7 check " + TextHash.of("level 1 7").substring(8);
    storage.write("mazes.progress", released + "\n");
    Generator<Grid<Character>> generator = Maze.FORMAT.generator("@*").withEffort(1);
    List<Level<Grid<Character>>> levels = generator.pack(1, 1).orElseThrow();

    Driver player =
        new Driver(storage, Playable.pack("Mazes", levels, one -> new Maze(one.game()).looks()));
    assertThat(player.form().text()).isEqualTo("0 of 1 solved.");
    Driver fromFile = new Driver(storage, Maze.pack(Maze.FORMAT.pack(levels).toText()));
    assertThat(fromFile.form().text()).isEqualTo("0 of 1 solved.");
    fromFile.answer("Level 1");
    fromFile.type("LR");
    assertThat(storage.read("mazes.progress")).contains(released + "\n");

    // The released level, pinned in a file, gets its result back.
    assertThat(new Driver(storage, Maze.pack("@      *")).item("Level 1").detail().get())
        .isEqualTo("best 7");
  }

  private Driver daily(Storage own, String date, String address) {
    Playable seeded =
        Playable.of("road", "Road", all -> new Road(9 + (int) (all.number("seed") % 9973)).looks())
            .withSeed();
    Driver player =
        new Driver(
            own,
            builder -> builder.today(() -> LocalDate.parse(date)).startAt(address),
            seeded.daily("Daily road"));
    player.pass(10);
    return player;
  }

  @Test
  void aDailyPuzzleIsTheSameForAllOnADateAndWaitsWhereItStood() {
    Driver one = daily(storage, "2031-12-24", "");
    one.type("ab");
    one.pass(10);
    assertThat(one.display().heading()).isEqualTo("Daily road - 2031-12-24");
    assertThat(List.of(one, daily(new MemoryStorage(), "2031-12-24", "")))
        .allMatch(each -> ((Road) each.match().game()).length == 3694);
    assertThat(daily(storage, "2031-12-24", one.controller.address()).match().position())
        .isEqualTo(2);

    Driver tomorrow = daily(storage, "2031-12-25", one.controller.address());
    assertThat(((Road) tomorrow.match().game()).length).isNotEqualTo(3694);
    assertThat(tomorrow.match().position()).isZero();
    assertThat(daily(storage, "2031-12-25", "#daily-road?date=2031-12-24").match().position())
        .isEqualTo(2);
    tomorrow.run(Command.NEW_GAME);
    tomorrow.answer("Start", "date", "2031-02-30");
    assertThat(tomorrow.form().error()).contains("expected a date");
  }
}
