package io.github.movewright.player.cli;

import io.github.movewright.control.Play;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.player.host.AutosaveFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "simulate", description = "Lets the computer play, and prints the last screen.")
final class SimulateCommand {
  private static final Settings QUICK = Settings.empty().with("effort", 10_000);

  /** The subcommand for one game. */
  @Command
  static final class OneGame implements Callable<Integer> {
    private final GameOptions game;

    @Spec CommandSpec spec;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game to this file.")
    @Nullable Path save;

    @Option(
        names = "--max-seconds",
        paramLabel = "N",
        description = "Stop after so long (default: 30).")
    int maxSeconds = 30;

    @Option(
        names = "--max-game-seconds",
        paramLabel = "N",
        description = "Stop a real-time game when its own clock shows this (default: 300).")
    int maxGameSeconds = 300;

    OneGame(GameOptions game) {
      this.game = game;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
      if (maxSeconds < 1 || maxGameSeconds < 1) {
        throw new IllegalArgumentException(
            "--max-seconds and --max-game-seconds must be at least 1");
      }
      Deadline deadline = new Deadline(Duration.ofSeconds(maxSeconds));
      PrintWriter err = spec.commandLine().getErr();
      try (AutosaveFile file = save == null ? null : AutosaveFile.at(save, err::println)) {
        Simulation<?, ?> simulation =
            deadline.<Simulation<?, ?>>run(() -> new Simulation<>(makeGame())).orElse(null);
        if (simulation == null) {
          err.println("The game has not begun: --max-seconds was reached while it was being made");
          return Exit.STOPPED;
        }
        if (file != null) {
          file.follow(simulation.play());
        }
        Simulation.Outcome outcome = simulation.run(deadline, maxGameSeconds);
        ReplayCommand.print(simulation.screen(), spec);
        if (!outcome.remark().isEmpty()) {
          err.println(Printable.of(outcome.remark()));
        }
        return outcome.code();
      }
    }

    // A computer that thinks by the clock would be slow here, and differ from run to run.
    private Play<?, ?> makeGame() throws IOException {
      boolean thinks = game.playable().options().containsKey("effort");
      return game.play(thinks ? QUICK : Settings.empty());
    }
  }
}
