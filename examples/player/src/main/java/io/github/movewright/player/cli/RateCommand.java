package io.github.movewright.player.cli;

import io.github.movewright.design.Rating;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Solver;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "rate",
    description = "Says how hard a river crossing is.",
    footer = {
      "A move is a crossing. Each bit halves the chance of following a best solution",
      "by picking moves at random. A state is hopeless if it cannot be won."
    })
final class RateCommand {
  /** The subcommand for one river. */
  @Command
  static final class OneRiver implements Callable<Integer> {
    private final GameOptions game;

    @Spec CommandSpec spec;

    @Mixin SearchOptions search = new SearchOptions();

    OneRiver(GameOptions game) {
      this.game = game;
    }

    @Override
    public Integer call() throws IOException {
      CommandLine command = spec.commandLine();
      River<?> river = Rivers.from(game.playable().id(), game.settings());
      Answer<Rating> answer = Rating.of(Solver.of(river).within(search.limits(command.getErr())));
      command.getOut().println(answer.isFound() ? answer.orElseThrow() : answer);
      return Exit.of(answer);
    }
  }
}
