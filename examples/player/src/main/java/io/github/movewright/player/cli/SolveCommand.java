package io.github.movewright.player.cli;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.CostedGame;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.Remedies;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "solve",
    description = "Solves a river crossing or a file of Sudokus.",
    subcommands = SolveSudokuCommand.class)
final class SolveCommand {
  static List<Catalogue.Entry> rivers() {
    return Catalogue.entries().stream()
        .filter(game -> Rivers.ids().contains(game.playable().id()))
        .toList();
  }

  /** The subcommand for one river. */
  @Command
  static final class OneRiver implements Callable<Integer> {
    private static final Limits FOR_EACH_REMEDY = Limits.time(Duration.ofSeconds(2));

    private final GameOptions game;

    @Spec CommandSpec spec;

    @Option(
        names = "--dot",
        paramLabel = "FILE",
        description = "Write the state graph to this file.")
    @Nullable Path dot;

    @Mixin SearchOptions search = new SearchOptions();

    OneRiver(GameOptions game) {
      this.game = game;
    }

    @Override
    public Integer call() throws IOException {
      return solve(Rivers.from(game.playable().id(), game.settings()));
    }

    private <T> int solve(River<T> river) throws IOException {
      PrintWriter out = spec.commandLine().getOut();
      Limits limits = search.limits(spec.commandLine().getErr());
      Solver<Banks<T>, Crossing<T>> solver = Solver.of(river).within(limits);
      OutputFile graph = dot == null ? null : OutputFile.at(dot);
      boolean timed = river instanceof CostedGame;
      Answer<Solution<Banks<T>, Crossing<T>>> answer =
          timed ? solver.cheapest() : solver.shortest();
      if (answer.isFound()) {
        Solution<Banks<T>, Crossing<T>> solution = answer.orElseThrow();
        new RiverPicture<>(river).draw(solution, out::println);
        String minutes = timed ? ", " + counted(solution.cost(), "minute") : "";
        out.println(counted(solution.moves().size(), "crossing") + minutes);
      } else {
        if (answer.isImpossible()) {
          suggest(Remedies.of(river).within(limits.and(FOR_EACH_REMEDY)), out);
        }
        out.println(answer);
      }
      if (graph != null && !answer.isStopped()) {
        graph.write(
            solver
                .graph()
                .orElseThrow()
                .toDot(state -> label(river, state), move -> " " + river.describe(move.crew())));
      }
      return Exit.of(answer);
    }

    // A line for each bank and each memory keeps the boxes narrow.
    private static <T> String label(River<T> river, Banks<T> state) {
      return river.describe(state).replace(" | ", " |\n").replace(" [", "\n[");
    }

    private static void suggest(Remedies remedies, PrintWriter out) {
      remedies
          .fewestSeats()
          .found()
          .ifPresent(
              seats -> out.println("It could be solved with " + counted(seats, "seat") + "."));
      for (String rule : remedies.rulesInTheWay().found().orElse(List.of())) {
        out.println("It could be solved without the rule \"" + rule + "\".");
      }
    }
  }
}
