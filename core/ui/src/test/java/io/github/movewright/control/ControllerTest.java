package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Marks;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ControllerTest {
  private static final Playable MARKS =
      Playable.of(
              "marks",
              "Marks",
              settings ->
                  new Marks(settings.integer("width", 1, 9), settings.flag("tall") ? 3 : 1).shown())
          .withOption("width", 2, "columns")
          .withOption("tall", false, "three rows");

  private static void press(Controller controller, Key... keys) {
    Stream.of(keys).forEach(controller::press);
    controller.advance(10);
  }

  @Test
  void menusArriveAsScreensAndTakeKeysAndClicks() {
    try (Controller controller = Controller.builder(MARKS).build()) {
      controller.run(Command.NEW_GAME);
      assertThat(controller.screen().toString()).contains("> Standard", "Options...");
      controller.click(new Cursor(0, new Cell(0, 1)));
      press(controller, Key.of('x'), Key.ENTER);
      assertThat(controller.screen().toString()).contains("[x]", "width must be a whole number");
      press(controller, Key.DELETE, Key.of('4'), Key.DOWN, Key.RIGHT, Key.ENTER);
      Grid<Tile> tiles = controller.screen().panels().get(0).tiles();
      assertThat(List.of(tiles.width(), tiles.height())).containsExactly(4, 3);
      controller.click(new Cursor(0, new Cell(3, 2)));
      assertThat(controller.message()).isEqualTo("Player 1 has won!");
      assertThat(controller.isEnabled(Command.UNDO)).isTrue();
      assertThat(controller.isEnabled(Command.EXIT)).isFalse();
    }
  }

  @Test
  void theKeyThatClosesAMenuDoesNotReachTheGame() {
    try (Controller controller = Controller.builder(MARKS).build()) {
      controller.run(Command.HELP);
      press(controller, Key.ENTER);
      assertThat(controller.isEnabled(Command.UNDO)).isFalse();
    }
  }

  @Test
  void theHelpSaysWhereEachKeyApplies() {
    try (Controller controller = Controller.builder(MARKS).build()) {
      controller.run(Command.HELP);
      assertThat(controller.screen().status())
          .containsSubsequence(
              "This game", "  Arrows: move the cursor", "A replay", "  Space: pause, or go on");
    }
  }

  @Test
  void commandsCanBeSwitchedOff() {
    try (Controller strict = Controller.builder(MARKS).without(Command.UNDO).build()) {
      strict.click(new Cursor(0, new Cell(0, 0)));
      strict.run(Command.UNDO);
      assertThat(strict.message()).isEqualTo("Undo is not offered here.");
      assertThat(strict.play().orElseThrow().match().position()).isEqualTo(1);
      assertThat(strict.display().commands())
          .contains(Command.SAVE)
          .doesNotContain(Command.UNDO, Command.COPY_LINK, Command.EXIT);
    }
  }

  @Test
  void aFrontEndHearsOfEachChangeAndWhetherTheSolutionWasShown() {
    List<Object> states = new ArrayList<>();
    try (Controller controller =
        Controller.builder(Playable.of(new Stairs(7).looks()))
            .onUpdate(update -> states.add(update.state()))
            .build()) {
      controller.press(Key.of('2'));
      assertThat(controller.play().orElseThrow().wasSolutionShown()).isFalse();
      controller.run(Command.SOLVE);
      IntStream.range(0, 5).forEach(frame -> controller.advance(250));
      assertThat(states).containsExactly(2, 7);
      assertThat(controller.play().orElseThrow().wasSolutionShown()).isTrue();
    }
  }

  @Test
  void closingInterruptsTheAdviser() throws InterruptedException {
    CountDownLatch asked = new CountDownLatch(1);
    Presentation<?, ?> endless =
        new Marks(2, 2)
            .shown().toBuilder()
                .adviser(
                    board -> {
                      asked.countDown();
                      while (!Thread.currentThread().isInterrupted()) {
                        Thread.onSpinWait();
                      }
                      return new Answer.Impossible<>("interrupted");
                    })
                .build();
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try (Controller controller =
        Controller.builder(Playable.of(endless)).thinking(thread).build()) {
      controller.run(Command.HINT);
      asked.await();
    }
    thread.shutdown();
    assertThat(thread.awaitTermination(5, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void anAdviserIsOfferedTheThreadsOnce() {
    List<Integer> offers = new ArrayList<>();
    Adviser<Integer, Integer> adviser =
        new Adviser<>() {
          @Override
          public Answer<Advice<Integer>> advise(Integer at) {
            return new Answer.Impossible<>("alone");
          }

          @Override
          public Adviser<Integer, Integer> withThreads(int threads) {
            offers.add(threads);
            return at -> new Answer.Found<>(Advice.of(5));
          }
        };
    Playable game = Playable.of(new Stairs(15).looks().toBuilder().adviser(adviser).build());
    Driver player =
        new Driver(new MemoryStorage(), builder -> builder.thinking(Runnable::run, 3), game);
    for (int hint = 0; hint < 2; hint++) {
      player.run(Command.HINT);
      player.pass(10);
      assertThat(player.message()).startsWith("Hint: +5");
    }
    assertThat(offers).containsExactly(3);
  }

  @Test
  void misuseIsNamed() {
    assertThatThrownBy(() -> MARKS.withOption("width", 3, "again"))
        .hasMessageContaining("width is given twice");
    assertThatThrownBy(() -> MARKS.withOption("size", 3, "how large", 4, 5))
        .hasMessageContaining("not among [4, 5]");
    assertThatThrownBy(() -> MARKS.withPreset("Odd", Settings.empty().with("depth", 1)))
        .hasMessageContaining("unknown setting depth");
    assertThatThrownBy(() -> Playable.pack("None", List.<Marks>of(), Marks::shown))
        .hasMessageContaining("at least one level");
    assertThatThrownBy(() -> Controller.builder(MARKS, MARKS).build())
        .hasMessageContaining("[marks, marks]");
  }

  @Test
  void aPacksIdIsAFileNameWhateverItsTitle() {
    List<String> ids =
        Stream.of("Thin Ice", "../up", "漢字", "仮名", "long".repeat(99))
            .map(title -> Playable.pack(title, List.of(new Marks(1, 1)), Marks::shown).id())
            .toList();
    assertThat(ids)
        .startsWith("thin-ice")
        .doesNotHaveDuplicates()
        .allMatch(id -> id.matches("[a-z0-9-]{1,70}"));
  }
}
