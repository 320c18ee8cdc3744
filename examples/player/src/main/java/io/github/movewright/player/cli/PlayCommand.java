package io.github.movewright.player.cli;

import io.github.movewright.control.Controller;
import io.github.movewright.control.ControllerBuilder;
import io.github.movewright.control.Play;
import io.github.movewright.game.Settings;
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
      Play<?, ?> play = game.play(Settings.empty());
      ControllerBuilder builder = frontEnd.builder(Catalogue.playables());
      try (AutosaveFile file =
          save == null ? null : AutosaveFile.at(save, spec.commandLine().getErr()::println)) {
        if (file != null) {
          file.follow(play);
          builder.onKeep(file::keep);
        }
        Controller controller = builder.build();
        controller.start(play);
        if (!frontEnd.show(controller)) {
          throw new IOException(
              "playing needs a terminal, but standard input or output is not one;"
                  + " use --window, or let the computer play with the command simulate");
        }
      }
      return Exit.SUCCESS;
    }
  }
}
