package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.MatchReader;
import io.github.movewright.view.Key;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SessionTest {
  private final Driver player = new Driver(Stairs.offered());

  @Test
  void playBeginsWithTheFirstPresetAndAFreshSeed() {
    assertThat(player.status()).contains("0 of 9");
    assertThat(player.display().caption()).isEqualTo("Short");
    String first = player.controller.address();
    player.run(Command.NEW_GAME);
    assertThat(player.form().text()).matches(".*: Short, seed \\d+\\.");
    player.answer("Short");
    assertThat(player.controller.address()).contains("seed=").isNotEqualTo(first);
    player.run(Command.NEW_GAME);
    player.answer("Long", "seed", " 7 ");
    assertThat(player.display().caption()).isEqualTo("Long");
    assertThat(player.controller.address()).contains("seed=7");
    assertThat(player.controller.address()).isEqualTo("#stairs?seed=7&top=21");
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
    assertThat(player.display().caption()).isEqualTo("Custom");
    assertThat(player.controller.address()).contains("seed=5");
    assertThat(player.controller.form()).isEmpty();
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
    player.type("2");
    player.run(Command.EXIT);
    assertThat(player.controller.hasExited()).isTrue();

    Controller forgetful = Controller.builder(Stairs.offered()).with(Command.EXIT).build();
    forgetful.press(Key.of('2'));
    forgetful.run(Command.EXIT);
    forgetful.press(Key.ENTER);
    assertThat(forgetful.hasExited()).isFalse();
    forgetful.run(Command.EXIT);
    Stream.of(Key.DOWN, Key.ENTER).forEach(forgetful::press);
    forgetful.answer(forgetful.form().orElseThrow().byDefault(), Map.of("name", "no/such"));
    assertThat(forgetful.message()).startsWith("Not saved: ");
    assertThat(forgetful.hasExited()).isFalse();
    forgetful.run(Command.EXIT);
    Stream.of(Key.DOWN, Key.ENTER, Key.ENTER).forEach(forgetful::press);
    assertThat(forgetful.hasExited()).isTrue();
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
    assertThat(
            MatchReader.of(new Stairs(9))
                .parse(player.storage.read("stairs.replay").orElseThrow())
                .state())
        .isEqualTo(2);

    player.storage.write("stairs.replay", "another window's");
    player.run(Command.SAVE);
    player.answer("Save");
    assertThat(player.form().title()).isEqualTo("Replace it?");
  }

  @Test
  void aGalleryLeadsToAGameAndCannotBeLeftUntilThen() {
    Driver chooser = new Driver(Stairs.offered(), Stairs.pack(7, 9));
    chooser.controller.dismiss();
    chooser.run(Command.UNDO);
    assertThat(chooser.form().items())
        .extracting(Form.Item::label)
        .containsExactly("Stairs", "Flights");
    chooser.answer("Flights");
    chooser.answer("Level 2");
    chooser.run(Command.GAMES);
    assertThat(chooser.form().byDefault().label()).isEqualTo("Flights");
    chooser.controller.dismiss();
    assertThat(chooser.controller.form()).isEmpty();
    assertThat(chooser.status()).contains("0 of 9");
  }

  @Test
  void theSwitchForMotionIsRemembered() {
    assertThat(player.display().motion()).isTrue();
    player.run(Command.MOTION);
    assertThat(new Driver(player.storage, Stairs.offered()).display().motion()).isFalse();
  }

  @Property(seed = "19", tries = 60)
  void aReloadGivesBackTheMatchWhateverWasDone(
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
      first.controller.press(
          dice.pick(
              List.of(Key.of('2'), Key.of('m'), Key.of('n'), Key.RIGHT, Key.DOWN, Key.SPACE)));
      first.pass(dice.below(400));
      if (dice.below(3) == 0) {
        first.run(dice.pick(List.of(Command.UNDO, Command.REDO, Command.SOLVE, Command.REPLAY)));
      }
    }
    first.controller.close();
    Driver second = new Driver(first.storage, offered.get());
    assertThat(second.match().toText()).isEqualTo(first.match().toText());
    assertThat(second.status()).isEqualTo(first.status());
    assertThat(first.errors).isEmpty();
  }

  @Test
  void aWorkerThatSharesNothingGivesTheSameAnswers() {
    Supplier<Playable[]> games =
        () ->
            new Playable[] {Stairs.offered(), Playable.of(MatchPlayTest.marks(2)), Stairs.pack(7)};
    UnaryOperator<String> worker = Thinker.answering(List.of(games.get()));
    Thinker thinker =
        (question, onAnswer, onFailure) -> {
          onAnswer.accept(worker.apply(question));
          return () -> {};
        };
    Driver page = new Driver(new MemoryStorage(), builder -> builder.worker(thinker), games.get());
    page.answer("Stairs");
    page.run(Command.HINT);
    page.pass(10);
    assertThat(page.message()).isEqualTo("Hint: +2 (press 2). 3 moves to go.");
    page.type("222");
    page.run(Command.HINT);
    page.pass(10);
    assertThat(page.message()).isEqualTo("This can no longer be won; use Undo once.");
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
