package io.github.movewright.player.window;

import static io.github.movewright.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.player.Climb;
import io.github.movewright.player.Eventually;
import io.github.movewright.player.Player;
import io.github.movewright.player.host.Seat;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.puzzles.inarow.Mark;
import io.github.movewright.view.Action;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.GridListener;
import io.github.movewright.view.GridProvider;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.internal.paint.ScreenLayout;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JToolTip;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@ExtendWith(OwnsDisplay.class)
class RealWindowTest {
  /** A plain mutable grid that knows nothing else of the library. */
  private static final class Plain implements GridProvider {
    final List<GridListener> listeners = new CopyOnWriteArrayList<>();
    Object[][] rows = new Object[2][3];

    void set(int x, int y, Object element) {
      rows[y][x] = element;
      listeners.forEach(listener -> listener.gridChanged(this, x, y, 1, 1));
    }

    @Override
    public int getGridWidth() {
      return rows[0].length;
    }

    @Override
    public int getGridHeight() {
      return rows.length;
    }

    @Override
    public Object getGridElement(int x, int y) {
      return rows[y][x];
    }

    @Override
    public void addGridListener(GridListener listener) {
      listeners.add(listener);
    }

    @Override
    public void removeGridListener(GridListener listener) {
      listeners.remove(listener);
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
      RepaintManager.setCurrentManager(null);
    }
  }

  private static Box boxOf(Component board, int columns, int rows, Cell cell) {
    Screen blank = Screen.of(Panel.of(columns, rows, each -> Tile.empty()));
    return ScreenLayout.of(blank, new Box(0, 0, board.getWidth(), board.getHeight()))
        .get(0)
        .boxOf(cell);
  }

  /** Returns the pixels at which a click finds a cell of the first panel. */
  private static Rectangle areaOf(Component board, String cell) throws Exception {
    Optional<Cursor> wanted = Optional.of(new Cursor(0, Cell.parse(cell)));
    return WindowRobot.onSwing(
        () -> {
          Rectangle area = new Rectangle(0, 0, -1, -1);
          for (int y = 0; y < board.getHeight(); y += 4) {
            for (int x = 0; x < board.getWidth(); x += 4) {
              if (((BoardView) board)
                  .pointer(Pointer.Kind.MOVE, new Point(x, y))
                  .cursor()
                  .equals(wanted)) {
                area.add(x, y);
              }
            }
          }
          return area;
        });
  }

  private static void click(WindowRobot hands, String... cells) throws Exception {
    Component board = hands.named("Board");
    for (String cell : cells) {
      Rectangle area = areaOf(board, cell);
      hands.click(board, (int) area.getCenterX(), (int) area.getCenterY());
    }
  }

  private static void awaitColour(WindowRobot hands, Component board, Box box, Colour colour)
      throws Exception {
    eventually(
        () -> hands.pixels(board, box),
        seen -> Arrays.stream(seen).anyMatch(rgb -> (rgb & 0xFFFFFF) == Palette.DARK.of(colour)));
  }

  @Test
  void aWholeGameWithThePointer() throws Exception {
    CompletableFuture<Void> closed =
        Desktop.play(Seat.of("tic-tac-toe", Settings.empty().with("computer", "none")).controller);
    WindowRobot hands = new WindowRobot("tic-tac-toe");
    click(hands, "0,0", "0,0");
    hands.await("taken");
    click(hands, "0,1", "1,0", "1,1", "2,0");
    hands.await("Player 1 has won!");
    hands.pushInMenu("Save");
    WindowRobot.chooseFile("Save", folder.resolve("won"));
    hands.await("Saved to");
    hands.push("Restart on the card");
    hands.await("Player 1 to move");
    hands.pushInMenu("Open");
    WindowRobot.chooseFile("Open", folder.resolve("won"));
    hands.await("Player 1 has won!");
    hands.pushInMenu("Replay");
    hands.await(" of 5");
    hands.push("Faster");
    hands.await("2x");
    hands.pushInMenu("Exit");
    closed.get(2, TimeUnit.MINUTES);
  }

  @Test
  void aUsersOwnGameWithTheKeyboardAlone() throws Exception {
    Player.window(Presentation.of(new Climb()));
    WindowRobot hands = new WindowRobot("climb");
    hands.awaitFocus();
    hands.type(KeyEvent.VK_ENTER);
    hands.control(KeyEvent.VK_T);
    hands.await("Hint: +3 (press Enter)");
    hands.type(KeyEvent.VK_SPACE);
    hands.await("Solved!");
    hands.control(KeyEvent.VK_Z);
    hands.await("Player 1 to move");
    hands.control(KeyEvent.VK_Y);
    hands.control(KeyEvent.VK_E);
    hands.type(KeyEvent.VK_SPACE, KeyEvent.VK_END, KeyEvent.VK_LEFT);
    hands.await("move 1 of 2");
    hands.type(KeyEvent.VK_F1);
    hands.await("take back a move");
    hands.type(KeyEvent.VK_ESCAPE);
    eventually(() -> WindowRobot.words(hands.frame()), seen -> !seen.contains("take back a move"));
    hands.type(KeyEvent.VK_LEFT);
    hands.await("move 0 of 2");
  }

  @Test
  void theGalleryAndNewGameLeadToAGameOfOnesOwnChoice() throws Exception {
    Player.window(Catalogue.NAME, Catalogue.playables().toArray(Playable[]::new));
    WindowRobot hands = new WindowRobot("Movewright");
    hands.scrollTo("Tic-tac-toe");
    hands.push("Tic-tac-toe");
    hands.await("Caption: Easy");
    hands.push("New game");
    hands.await("any whole number");
    hands.push("Options...");
    hands.await("columns, up to");
    hands.type(KeyEvent.VK_0, KeyEvent.VK_ENTER);
    hands.await("width must be");
    hands.type(KeyEvent.VK_4, KeyEvent.VK_ENTER);
    hands.await("Caption: Custom");
    assertThat(areaOf(hands.named("Board"), "3,0").isEmpty()).isFalse();
  }

  @Test
  void aMoveRepaintsPartOfTheBoardWhichFollowsTheWindowsSize() throws Exception {
    Function<Scene<Board>, Screen> looks =
        scene ->
            Screen.of(
                    Panel.of(
                        15,
                        15,
                        cell -> Tile.of(scene.state().marks().get(cell) == Mark.EMPTY ? "" : "X")))
                .withStatus("Player " + scene.status().turn().orElse(0));
    Player.window(
        Presentation.builder(InARow.fiveInARow(), looks)
            .click("mark", scene -> Action.play(scene.cell()))
            .build());
    WindowRobot hands = new WindowRobot("five-in-a-row");
    Component board = hands.named("Board");
    hands.awaitFocus();
    List<Rectangle> dirty = new CopyOnWriteArrayList<>();
    RepaintManager.setCurrentManager(
        new RepaintManager() {
          @Override
          public void addDirtyRegion(JComponent component, int x, int y, int w, int h) {
            if (component == board) {
              dirty.add(new Rectangle(x, y, w, h));
            }
            super.addDirtyRegion(component, x, y, w, h);
          }
        });
    Rectangle area = areaOf(board, "7,7");
    Box middle = new Box(area.x, area.y, area.width, area.height);
    int[] before = hands.pixels(board, middle);
    hands.type(KeyEvent.VK_ENTER);
    eventually(() -> hands.pixels(board, middle), seen -> !Arrays.equals(seen, before));
    hands.await("Player 2");
    assertThat(dirty).isNotEmpty().noneMatch(areaOf(board, "0,14")::intersects);

    SwingUtilities.invokeAndWait(() -> hands.frame().setSize(700, 480));
    eventually(() -> areaOf(board, "7,7"), now -> now.width < area.width);
    click(hands, "14,14");
    hands.await("Player 1");
  }

  @Test
  void aPlainProviderShowsAndUpdates() throws Exception {
    Plain plain = new Plain();
    plain.set(0, 0, 'X');
    Player.window(plain);
    WindowRobot hands = new WindowRobot("Plain");
    Component board = hands.named("Board");
    awaitColour(hands, board, boxOf(board, 3, 2, new Cell(0, 0)), Colour.PLAIN);
    Box corner = boxOf(board, 3, 2, new Cell(2, 1));
    assertThat(hands.pixels(board, corner.inset(2)))
        .containsOnly(0xFF000000 | Palette.DARK.ground());
    plain.set(2, 1, 42);
    awaitColour(hands, board, corner, Colour.PLAIN);
    plain.rows = new Object[110][210];
    plain.set(209, 109, Tile.block("#").withColour(Colour.RED));
    awaitColour(hands, board, boxOf(board, 210, 110, new Cell(209, 109)), Colour.RED);
    SwingUtilities.invokeAndWait(hands.frame()::dispose);
    eventually(() -> plain.listeners, List::isEmpty);
  }

  @Test
  void aGamesTextIsNeverReadAsHtml() throws Exception {
    String html = "<html><h1>big";
    Screen screen =
        Screen.of(Panel.of(1, 1, cell -> Tile.of("x").withLabel(html)))
            .withStatus(html)
            .withNotice(html);
    Player.window(
        Presentation.builder(new Climb(), scene -> screen)
            .key(Key.of('a'), html, scene -> Action.play(4))
            .build());
    WindowRobot hands = new WindowRobot("climb");
    hands.awaitFocus();
    hands.type(KeyEvent.VK_A);
    eventually(
        () -> WindowRobot.words(hands.frame()),
        seen -> seen.lines().filter(html::equals).count() >= 2);
    hands.type(KeyEvent.VK_F1);
    hands.await("Every game");
    JToolTip tip = ((JComponent) hands.named("Board")).createToolTip();
    tip.setTipText(html);
    assertThat(Stream.of(hands.frame(), tip).flatMap(WindowRobot::within))
        .noneMatch(
            each ->
                each instanceof JComponent swing
                    && swing.getClientProperty(BasicHTML.propertyKey) != null);
  }
}
