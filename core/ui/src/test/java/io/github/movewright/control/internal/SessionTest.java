package io.github.movewright.control.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Key;
import io.github.movewright.view.Marks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SessionTest {
  private final Driver player = new Driver(Stairs.offered());

  @Test
  void playBeginsWithTheFirstPresetAndAFreshSeed() {
    assertThat(player.status()).contains("0 of 9");
    String first = player.display().caption();
    assertThat(first).matches("Short, seed \\d+");
    player.run(Command.NEW_GAME);
    assertThat(player.form().text()).endsWith(first + ".");
    player.answer("Short");
    assertThat(player.display().caption()).startsWith("Short, seed").isNotEqualTo(first);
    player.run(Command.NEW_GAME);
    player.answer("Long", "seed", " 7 ");
    assertThat(player.display().caption()).isEqualTo("Long, seed 7");
    assertThat(player.session.address().orElseThrow().settings()).hasToString("{seed=7, top=21}");
  }

  @Test
  void aBadOptionIsExplainedOnItsFormAndLosesNothing() {
    player.type("2");
    player.run(Command.NEW_GAME);
    player.answer("Options...", "seed", "5");
    player.answer("Start", "top", "tall");
    assertThat(player.form().error()).contains("top must be a whole number from 1 to 99");
    assertThat(player.form().inputs()).extracting(Form.Input::value).containsExactly("tall", "5");
    assertThat(player.status()).contains("2 of 9");
    player.answer("Start", "top", "30");
    assertThat(player.display().caption()).isEqualTo("Custom, seed 5");
    assertThat(player.session.form()).isEmpty();
    assertThat(player.errors).isEmpty();
    player.run(Command.NEW_GAME);
    assertThat(player.form().text()).endsWith("Custom, seed 5, and its options.");
  }

  @Test
  void restartNewGameAndOpenCanBeUndoneAndRedone() {
    player.type("2m");
    player.run(Command.SAVE);
    player.answer("Save", "name", "early");
    player.type("5");
    player.run(Command.RESTART);
    assertThat(player.status()).contains("0 of 9", "mark 0");
    assertThat(player.message()).contains("Undo");
    player.run(Command.NEW_GAME);
    player.answer("Long");
    player.type("5");
    player.run(Command.OPEN);
    player.answer("Open", "name", "early");
    List<String> seen = new ArrayList<>();
    for (int undone = 0; undone < 6; undone++) {
      seen.add(player.status().get(0));
      player.run(Command.UNDO);
    }
    assertThat(seen).containsExactly("2 of 9", "0 of 9", "5 of 21", "0 of 21", "0 of 9", "7 of 9");
    assertThat(player.status()).contains("2 of 9", "mark 1");
    player.run(Command.REDO, Command.REDO, Command.REDO, Command.REDO);
    assertThat(player.status()).contains("5 of 21");
  }

  @Test
  void exitAsksOnlyIfPlayWouldBeLost() {
    Driver idle = new Driver(Stairs.offered());
    idle.run(Command.EXIT);
    assertThat(idle.session.hasExited()).isTrue();

    player.type("2");
    player.run(Command.RESTART, Command.EXIT);
    assertThat(player.form().text()).contains("The game before");
    player.answer("Go on playing");
    player.run(Command.UNDO, Command.EXIT);
    player.answer("Save and exit");
    player.answer("Save", "name", "no/such");
    assertThat(player.message()).startsWith("Not saved: ");
    assertThat(player.session.hasExited()).isFalse();
    player.run(Command.EXIT);
    player.answer("Save and exit");
    player.answer("Save");
    assertThat(player.session.hasExited()).isTrue();
  }

  @Test
  void savingAsksBeforeItReplacesAnotherGame() throws IOException {
    player.storage.write("stairs.replay", "precious");
    player.run(Command.SAVE);
    player.answer("Save");
    player.answer("Cancel");
    assertThat(player.storage.read("stairs.replay")).contains("precious");
    player.run(Command.OPEN);
    player.answer("Open");
    assertThat(player.message()).startsWith("Not opened: stairs.replay, line 1");
    player.run(Command.SAVE);
    player.answer("Save");
    player.answer("Replace");
    player.type("2");
    player.run(Command.SAVE);
    player.answer("Save");
    assertThat(player.storage.read("stairs.replay")).contains(player.match().toText());
  }

  @Test
  void aGalleryLeadsToAGameAndCannotBeLeftUntilThen() {
    Driver chooser = new Driver(Stairs.offered(), Stairs.pack(7, 9));
    chooser.session.dismiss();
    chooser.run(Command.UNDO);
    assertThat(chooser.form().items())
        .extracting(Form.Item::label)
        .containsExactly("Stairs", "Flights");
    chooser.answer("Flights");
    chooser.answer("Level 2");
    chooser.run(Command.GAMES);
    assertThat(chooser.form().byDefault().label()).isEqualTo("Flights");
    chooser.session.dismiss();
    assertThat(chooser.session.form()).isEmpty();
    assertThat(chooser.status()).contains("0 of 9");
  }

  @Test
  void theSwitchForMotionIsRemembered() {
    assertThat(player.display().motion()).isTrue();
    player.run(Command.MOTION);
    assertThat(new Driver(player.storage, Stairs.offered()).display().motion()).isFalse();
  }

  @Property(seed = "19", tries = 60)
  void aSnapshotGivesBackTheMatchWhateverWasDone(
      @ForAll @IntRange(max = 2) int game, @ForAll long seed) {
    Supplier<Playable> offered =
        () ->
            List.of(
                    Stairs.offered(),
                    Playable.of(MatchPlayTest.marks(2)),
                    Playable.of(new Runner().looks().build()))
                .get(game);
    Driver first = new Driver(offered.get());
    Dice dice = Chance.seeded(seed).dice();
    for (int step = 0; step < 12; step++) {
      first.session.press(
          dice.pick(List.of(Key.of('2'), Key.of('m'), Key.RIGHT, Key.DOWN, Key.SPACE)));
      first.pass(dice.below(400));
      if (dice.below(3) == 0) {
        first.run(dice.pick(List.of(Command.UNDO, Command.REDO, Command.SOLVE, Command.REPLAY)));
      }
    }
    Driver second = new Driver(offered.get());
    assertThat(second.session.restore(first.session.snapshot())).isTrue();
    first.session.close();
    assertThat(second.match().history()).isEqualTo(first.match().history());
    assertThat(second.match().state()).isEqualTo(first.match().state());
    assertThat(second.session.snapshot()).isEqualTo(first.session.snapshot());
    assertThat(first.errors).isEmpty();
  }

  @Test
  void aSnapshotThatIsCutShortOrOfAnotherGameIsRefused() {
    player.type("25m");
    String whole = player.session.snapshot();
    Driver other = new Driver(Stairs.offered());
    assertThat(IntStream.range(0, whole.length()))
        .noneMatch(end -> other.session.restore(whole.substring(0, end)));
    assertThat(other.status()).contains("0 of 9");
    String small = new Driver(new Marks(2, 2).shown()).session.snapshot();
    assertThat(new Driver(new Marks(3, 3).shown()).session.restore(small)).isFalse();
  }

  @Test
  void aWorkerThatSharesNothingGivesTheSameAnswers() {
    Supplier<Playable[]> games =
        () ->
            new Playable[] {Stairs.offered(), Playable.of(MatchPlayTest.marks(2)), Stairs.pack(7)};
    RemoteAdviser worker = new RemoteAdviser(List.of(games.get()));
    Driver page = new Driver(games.get());
    page.answering = question -> question.accept(worker.answer(question.toText()));
    page.answer("Stairs");
    page.run(Command.HINT);
    page.pass(10);
    assertThat(page.message()).isEqualTo("Hint: +2 (press 2). 3 moves to go.");
    page.type("222");
    page.run(Command.HINT);
    page.pass(10);
    assertThat(page.message()).isEqualTo("This can no longer be won; undo 1 move.");
    page.run(Command.SOLVE);
    page.pass(700);
    assertThat(page.match().history().values()).isEqualTo(List.of(2, 2, 5));
    page.run(Command.NEW_GAME);
    page.answer("Long", "seed", "x");
    assertThat(page.form().error()).startsWith("seed must be");
    page.run(Command.GAMES);
    page.answer("Marks");
    page.click("0,0");
    page.pass(500);
    assertThat(page.match().history().values()).isEqualTo(List.of(new Cell(0, 0), new Cell(1, 0)));
    page.run(Command.GAMES);
    page.answer("Flights");
    page.pass(50);
    assertThat(page.form().items().get(0).detail().get()).isEqualTo("par 2");
  }
}
