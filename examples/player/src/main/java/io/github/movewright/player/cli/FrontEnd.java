package io.github.movewright.player.cli;

import io.github.movewright.control.Controller;
import io.github.movewright.control.ControllerBuilder;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Playable;
import io.github.movewright.player.host.DesktopHost;
import io.github.movewright.player.terminal.TerminalPlayer;
import io.github.movewright.player.window.Desktop;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import picocli.CommandLine.Option;

/** The choice between the terminal and a window. */
final class FrontEnd {
  @Option(names = "--window", description = "Use a window instead of the terminal.")
  boolean window;

  /** Starts a controller for some games. */
  ControllerBuilder builder(List<Playable> games) {
    return DesktopHost.builder(games, window).name(Catalogue.NAME);
  }

  /** Shows a game until the player exits, or returns false at once if there is no terminal. */
  boolean show(Controller controller) throws IOException {
    if (!window) {
      return TerminalPlayer.play(controller);
    }
    try {
      Desktop.play(controller).join();
      return true;
    } catch (CompletionException wrapper) {
      Throwable fault = Objects.requireNonNull(wrapper.getCause());
      throw new IllegalStateException(ErrorText.of(fault), fault);
    }
  }
}
