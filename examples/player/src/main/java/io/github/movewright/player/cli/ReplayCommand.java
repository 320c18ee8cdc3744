package io.github.movewright.player.cli;

import io.github.movewright.control.Controller;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.GameFinder;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.player.host.AutosaveFile;
import io.github.movewright.player.terminal.TerminalFeatures;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays back a saved game.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A saved game.")
  Path file = Path.of("");

  @Mixin FrontEnd frontEnd = new FrontEnd();

  @Option(names = "--last", description = "Only print the last screen.")
  boolean last;

  @Option(names = "--svg", paramLabel = "FILE", description = "Write an animation to this file.")
  @Nullable Path svg;

  @Option(names = "--recover", description = "Take a damaged file as far as it is good.")
  boolean recover;

  static void printLast(ShownMatch<?, ?> shown, CommandSpec command) {
    String text = TerminalFeatures.forStandardOutput().paint(shown.lastScreen());
    text.lines().forEach(command.commandLine().getOut()::println);
  }

  @Override
  public Integer call() throws IOException {
    ShownMatch<?, ?> shown =
        new GameFinder(Catalogue.playables())
            .read(
                file.toString(),
                reader -> (recover ? reader.recovering(this::warn) : reader).read(file));
    if (svg != null) {
      AutosaveFile.requireWritable(svg);
      if (Files.exists(svg) && Files.isSameFile(svg, file)) {
        throw new IOException("--svg names the saved game itself, which would be lost");
      }
      Files.writeString(svg, shown.animation());
    }
    if (last) {
      printLast(shown, spec);
    }
    if (frontEnd.window || (!last && svg == null)) {
      watch(shown);
    }
    return Exit.SUCCESS;
  }

  private void watch(ShownMatch<?, ?> shown) throws IOException {
    Controller controller = frontEnd.builder(Catalogue.playables()).build();
    controller.watch(
        Play.read(Catalogue.playables(), shown.match().toText(), reader -> reader),
        file.toString());
    if (!frontEnd.show(controller)) {
      spec.commandLine()
          .getErr()
          .println("There is no terminal to play in; this is the last screen.");
      printLast(shown, spec);
    }
  }

  private void warn(FileFormatException fault) {
    spec.commandLine().getErr().println("Recovered what comes before " + ErrorText.of(fault));
  }
}
