package io.github.movewright.player;

import io.github.movewright.control.Playable;
import io.github.movewright.player.host.DesktopHost;
import io.github.movewright.player.terminal.TerminalPlayer;
import io.github.movewright.player.window.Desktop;
import io.github.movewright.view.GridProvider;
import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * Opens a game in a window or in the terminal, with undo, hints, saving and a replay. It takes one
 * line: {@code Player.window(Presentation.of(game))}.
 */
public final class Player {
  private Player() {}

  /**
   * Opens a game in a window, and returns at once. The window keeps the program running until it is
   * closed.
   *
   * @throws IllegalStateException if there is no display, or this Java has no desktop support
   */
  public static void window(Presentation<?, ?> game) {
    window(Playable.of(game));
  }

  /**
   * Opens a game with its presets and options, or a pack of levels, as {@link
   * #window(Presentation)} does. With several, the window begins with a gallery of them.
   *
   * @throws IllegalArgumentException if there is none, or two have one id
   */
  public static void window(Playable... games) {
    window("Games", games);
  }

  /** Opens a gallery under a name, as {@link #window(Playable...)} does. */
  public static void window(String name, Playable... games) {
    Desktop.play(DesktopHost.builder(List.of(games), true).name(name).build())
        .exceptionally(
            fault -> {
              System.getLogger(Player.class.getName())
                  .log(System.Logger.Level.ERROR, "the window has closed on an error", fault);
              return null;
            });
  }

  /**
   * Shows any grid in a window, and returns at once. Its elements may be tiles, {@code null}, or
   * any objects, which are shown by their {@code toString()}. They are read now, and again on the
   * thread that reports their change, so the grid need not be safe for threads.
   *
   * @throws IllegalStateException if there is no display, or this Java has no desktop support
   */
  public static void window(GridProvider grid) {
    Desktop.show(Objects.requireNonNull(grid, "grid"));
  }

  /**
   * Plays a game in the terminal, and returns when the player exits. A terminal does not tell when
   * a key is released, so a held key repeats at the keyboard's own pace.
   *
   * @throws IllegalStateException if standard input and output are not a terminal
   * @throws UncheckedIOException if the terminal fails
   */
  public static void terminal(Presentation<?, ?> game) {
    terminal(Playable.of(game));
  }

  /**
   * Plays a game with its presets and options, or a pack of levels, as {@link
   * #terminal(Presentation)} does. With several, the player first chooses one.
   *
   * @throws IllegalArgumentException if there is none, or two have one id
   */
  public static void terminal(Playable... games) {
    try {
      if (!TerminalPlayer.play(DesktopHost.builder(List.of(games), false).build())) {
        throw new IllegalStateException(
            "cannot play here: standard input and output are not a terminal, as under an IDE;"
                + " call Player.window instead, or run the program in a terminal");
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }
}
