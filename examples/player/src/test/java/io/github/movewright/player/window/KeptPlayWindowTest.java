package io.github.movewright.player.window;

import static io.github.movewright.player.Eventually.eventually;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_3;
import static java.awt.event.KeyEvent.VK_4;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Controller;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Game;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.match.Match;
import io.github.movewright.player.Eventually;
import io.github.movewright.player.FreshHome;
import io.github.movewright.player.host.DesktopHost;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Presentation;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** However a player comes and goes, the real window loses no play. */
@Tag("slow")
@ExtendWith(OwnsDisplay.class)
class KeptPlayWindowTest {
  private static final Settings FRIENDS = Settings.empty().with("computer", "none");
  private static final Settings SMALL =
      Settings.empty().with("size", 4).with("difficulty", "easy").with("seed", 1);

  /** A game with no notation, whose moves can be made to take their time. */
  private record Tally(int goal, AtomicBoolean slow) implements Game<Integer, String> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<String> moves(Integer count) {
      return count < goal ? List.of("add") : List.of();
    }

    @Override
    public Step<Integer> play(Integer count, String move) {
      LockSupport.parkNanos(slow.get() ? 5_000_000 : 0);
      return Step.to(count + 1);
    }

    @Override
    public Status status(Integer count) {
      return count < goal ? Status.playing() : Status.solved();
    }
  }

  /** One run of the player. */
  private record Run(Controller controller, WindowRobot hands, CompletableFuture<Void> closed) {
    static Run of(Controller controller) throws Exception {
      String title = controller.display().title();
      List<Window> before = List.of(Window.getWindows());
      CompletableFuture<Void> closed = Desktop.play(controller);
      return new Run(controller, new WindowRobot(title, before), closed);
    }

    static Run of(String id, Settings settings) throws Exception {
      Controller controller = DesktopHost.builder(Catalogue.playables(), true).build();
      controller.start(Play.of(Catalogue.find(id).orElseThrow().playable(), settings));
      Run run = of(controller);
      run.hands.awaitFocus();
      return run;
    }

    static Run ofGallery() throws Exception {
      return of(DesktopHost.builder(Catalogue.playables(), true).build());
    }

    void choose(String game) throws Exception {
      hands.scrollTo(game);
      hands.push(game);
      eventually(
          () -> WindowRobot.onSwing(() -> controller.form().isEmpty() && !controller.isBusy()),
          Boolean::booleanValue);
      hands.awaitFocus();
    }

    void awaitMoves(int moves) throws Exception {
      eventually(() -> WindowRobot.onSwing(() -> match().position()), seen -> seen == moves);
    }

    Match<?, ?> match() {
      return controller.play().orElseThrow().match();
    }

    /** Sends what the window's own button does, and Quit in macOS's application menu. */
    void quit() throws Exception {
      hands.catchUp();
      WindowEvent closing = new WindowEvent(hands.frame(), WindowEvent.WINDOW_CLOSING);
      SwingUtilities.invokeLater(() -> hands.frame().dispatchEvent(closing));
    }

    void exit() throws Exception {
      quit();
      closed.get(2, TimeUnit.MINUTES);
    }
  }

  @TempDir Path folder;

  @BeforeEach
  void needsADisplay() {
    Eventually.needs(Theme.obstacle().isEmpty(), "a display");
  }

  @AfterEach
  void closeWindows() throws Exception {
    if (Theme.obstacle().isEmpty()) {
      SwingUtilities.invokeAndWait(() -> Stream.of(Window.getWindows()).forEach(Window::dispose));
    }
  }

  @Test
  void eachGameGoesOnWhereItStoodAndItsCardSaysSo() throws Exception {
    Run first = Run.of("family", Settings.empty());
    for (int crossing = 0; crossing < 8; crossing++) {
      first.hands.type(VK_ENTER, VK_UP, VK_ENTER, VK_C);
    }
    first.hands.await("Crossings: 8");
    first.hands.push("Games");
    first.choose("Wolf, goat and cabbage");
    first.hands.type(VK_ENTER, VK_UP, VK_LEFT, VK_ENTER, VK_C);
    first.hands.type(VK_ENTER, VK_C, VK_ENTER, VK_C, VK_ENTER, VK_C);
    first.hands.await("Crossings: 4");
    first.hands.push("Games");
    first.choose("The family");
    first.hands.await("Crossings: 8");
    first.hands.push("Restart");
    first.hands.await("Crossings: 0");
    first.exit();

    Run second = Run.ofGallery();
    assertThat(WindowRobot.words(second.hands.named("Wolf, goat and cabbage")))
        .contains("Under way");
    assertThat(WindowRobot.words(second.hands.named("Sudoku"))).doesNotContain("Under way");
    second.choose("The family");
    second.hands.push("Undo");
    second.hands.await("Crossings: 8");
  }

  @Test
  void twoWindowsKeepBothTheirGamesAndAnIdleOneWipesNothing() throws Exception {
    Run idle = Run.of("tic-tac-toe", FRIENDS);
    idle.hands.type(VK_ENTER);
    idle.hands.await("Player 2");
    Run busy = Run.ofGallery();
    busy.choose("Tic-tac-toe");
    busy.hands.type(VK_UP, VK_ENTER, VK_LEFT, VK_ENTER);
    busy.awaitMoves(3);
    Run other = Run.of("sudoku", SMALL);
    other.hands.type(VK_2);
    other.awaitMoves(1);
    other.exit();
    busy.exit();
    idle.exit();

    Run later = Run.ofGallery();
    later.choose("Tic-tac-toe");
    later.awaitMoves(3);
    later.hands.await("Player 2");
    later.hands.push("Games");
    later.choose("Sudoku");
    later.awaitMoves(1);
  }

  @Test
  void pencilMarksAreUndoneInOrderSavedAndKeptWithTheTime() throws Exception {
    Run first = Run.of("sudoku", SMALL);
    first.hands.type(VK_2, VK_UP, VK_N, VK_2, VK_3);
    first.hands.catchUp();
    Map<String, String> twoMarks = WindowRobot.onSwing(() -> Map.copyOf(first.match().notes()));
    first.hands.type(VK_4);
    first.hands.push("Undo");
    first.hands.pushInMenu("Save");
    WindowRobot.chooseFile("Save", folder.resolve("marks"));
    first.hands.await("Saved to");
    first.hands.pushInMenu("Open");
    WindowRobot.chooseFile("Open", folder.resolve("marks"));
    first.hands.await("Opened");
    first.exit();

    Run second = Run.ofGallery();
    second.choose("Sudoku");
    second.exit();
    assertThat(second.match().position()).isEqualTo(1);
    assertThat(second.match().notes()).isNotEmpty().isEqualTo(twoMarks);
    assertThat(second.match().timeSpent()).isGreaterThanOrEqualTo(first.match().timeSpent());
  }

  @Test
  void aLongGameWithNoNotationOpensWithProgressAndCancellingLosesNothing() throws Exception {
    Tally game = new Tally(99_999, new AtomicBoolean());
    Match<Integer, String> lengthy = Match.of(game);
    Stream.generate(() -> "add").limit(50_000).forEach(lengthy::play);
    lengthy.save(folder.resolve("long"));
    Run run =
        Run.of(DesktopHost.builder(List.of(Playable.of(Presentation.of(game))), true).build());
    run.hands.awaitFocus();
    run.hands.type(VK_ENTER);
    run.awaitMoves(1);

    game.slow.set(true);
    run.hands.pushInMenu("Open");
    WindowRobot.chooseFile("Open", folder.resolve("long"));
    JProgressBar bar = (JProgressBar) run.hands.named("Loading");
    eventually(() -> WindowRobot.onSwing(bar::getValue), done -> done > 0);
    run.hands.push("Cancel");
    run.hands.await("Cancelled");
    game.slow.set(false);
    run.awaitMoves(1);

    run.hands.pushInMenu("Open");
    WindowRobot.chooseFile("Open", folder.resolve("long"));
    run.awaitMoves(50_000);
  }

  @Test
  void aBestStaysWithItsLevelWhenThePackIsReordered() throws Exception {
    Run first = Run.of(packOf(2, 7));
    first.choose("Level 1");
    first.hands.type(VK_ENTER, VK_ENTER);
    first.hands.await("Solved");
    first.exit();

    Run second = Run.of(packOf(7, 2));
    second.hands.await("est 2");
    assertThat(WindowRobot.words(second.hands.named("Level 2"))).contains("est 2");
    assertThat(WindowRobot.words(second.hands.named("Level 1"))).doesNotContain("est 2");
  }

  private static Controller packOf(Integer... goals) {
    Playable pack =
        Playable.pack(
            "Tallies",
            List.of(goals),
            goal -> Presentation.of(new Tally(goal, new AtomicBoolean())));
    return DesktopHost.builder(List.of(pack), true).build();
  }

  @Test
  void ifPlayCannotBeKeptTheWindowSaysSoAndQuitAsksFirst() throws Exception {
    Files.createDirectories(FreshHome.folder().getParent());
    Files.writeString(FreshHome.folder(), "a file where the folder should be");
    Run run = Run.of("tic-tac-toe", FRIENDS);
    run.hands.type(VK_ENTER);
    run.hands.await("not being kept: " + FreshHome.folder() + " is a file, not a folder");

    run.quit();
    run.hands.push("Exit without saving");
    run.closed.get(2, TimeUnit.MINUTES);
    assertThat(System.getProperty("apple.eawt.quitStrategy")).isEqualTo("CLOSE_ALL_WINDOWS");
  }
}
