package io.github.movewright.player.window;

import io.github.movewright.control.Controller;
import io.github.movewright.view.GridProvider;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The way into Swing. It names no type of Swing's, so it loads in a Java without a desktop. */
public final class Desktop {
  static {
    // Quit in macOS's application menu then closes each window as its own button would.
    System.getProperties().putIfAbsent("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
  }

  private Desktop() {}

  /**
   * Opens a game's window. The result completes when it has closed, with what the game's looks
   * threw if that closed it.
   *
   * @throws IllegalStateException if no window can be opened here
   */
  public static CompletableFuture<Void> play(Controller controller) {
    require();
    return GameWindow.open(controller);
  }

  /** Opens a window on a grid, or throws as {@link #play} does. */
  public static void show(GridProvider grid) {
    require();
    GridWindow.open(grid);
  }

  /** Returns why no window can be opened, if none can. */
  public static Optional<String> obstacle() {
    try {
      return Theme.obstacle();
    } catch (LinkageError missing) {
      return Optional.of("this Java has no desktop support");
    }
  }

  private static void require() {
    Optional<String> obstacle = obstacle();
    if (obstacle.isPresent()) {
      throw new IllegalStateException("cannot open a window: " + obstacle.get());
    }
  }
}
