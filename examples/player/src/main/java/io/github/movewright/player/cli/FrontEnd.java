package io.github.movewright.player.cli;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.Session;
import io.github.movewright.player.host.DesktopPorts;
import io.github.movewright.player.terminal.TerminalPlayer;
import io.github.movewright.player.window.Desktop;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import picocli.CommandLine.Option;

/** The choice between the terminal and a window. */
final class FrontEnd {
  @Option(names = "--window", description = "Use a window instead of the terminal.")
  boolean window;

  /** Returns a session with some games, none of them yet in play. */
  Session session(List<Playable> games) {
    return DesktopPorts.session(games, window);
  }

  /** Shows a game until the player exits, or returns false at once if there is no terminal. */
  boolean show(Session session) throws IOException {
    if (!window) {
      return TerminalPlayer.play(session);
    }
    try {
      Desktop.play(session).join();
      return true;
    } catch (CompletionException wrapper) {
      Throwable fault = Objects.requireNonNull(wrapper.getCause());
      throw new IllegalStateException(ErrorText.of(fault), fault);
    }
  }
}
