package io.github.movewright.player.cli;

import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.player.host.AutosaveFile;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Plays a game in the terminal or a window.")
final class PlayCommand {
  /** The subcommand for one game. */
  @Command
  static final class OneGame implements Callable<Integer> {
    private final GameOptions game;

    @Spec CommandSpec spec;

    @Mixin FrontEnd frontEnd = new FrontEnd();

    @Option(
        names = "--save",
        paramLabel = "FILE",
        description = "Keep the game in this file as it goes.")
    @Nullable Path save;

    OneGame(GameOptions game) {
      this.game = game;
    }

    @Override
    public Integer call() throws IOException {
      Session session = frontEnd.session(Catalogue.playables());
      session.start(ShownMatch.of(game.playable(), game.settings()));
      try (AutosaveFile file =
          save == null ? null : AutosaveFile.at(save, spec.commandLine().getErr()::println)) {
        if (file != null) {
          session.keepIn(file);
        }
        if (!frontEnd.show(session)) {
          throw new IOException(
              "playing needs a terminal, but standard input or output is not one;"
                  + " use --window, or let the computer play with the command simulate");
        }
      }
      return Exit.SUCCESS;
    }
  }
}
