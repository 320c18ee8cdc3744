package io.github.movewright.player.cli;

import io.github.movewright.control.Controller;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.MatchReader;
import io.github.movewright.player.host.TextFiles;
import io.github.movewright.player.terminal.TerminalFeatures;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.view.Screen;
import io.github.movewright.view.SvgPainter;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays back a saved game.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  private interface Reading<T> {
    T of(List<Playable> games, String text, UnaryOperator<MatchReader<?, ?>> reader)
        throws FileFormatException;
  }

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

  @Option(names = "--max-seconds", paramLabel = "N", description = "Give up loading after so long.")
  @Nullable Long maxSeconds;

  static void print(Screen screen, CommandSpec command) {
    String text = TerminalFeatures.forStandardOutput().paint(screen);
    text.lines().forEach(command.commandLine().getOut()::println);
  }

  @Override
  public Integer call() throws IOException {
    OutputFile animation = svg == null ? null : OutputFile.at(svg);
    if (last && animation == null && !frontEnd.window) {
      print(load(Play::readScreen, this::warn), spec);
      return Exit.SUCCESS;
    }
    Play<?, ?> play = load(Play::read, this::warn);
    if (animation != null) {
      animation.write(animationOf(play));
    }
    if (last) {
      print(play.screen(), spec);
    }
    if (frontEnd.window || (!last && svg == null)) {
      watch(play);
    }
    return Exit.SUCCESS;
  }

  private <T> T load(Reading<T> reading, Consumer<FileFormatException> onRecovery)
      throws IOException {
    String text = TextFiles.read(file).orElseThrow(() -> new NoSuchFileException(file.toString()));
    Limits limits =
        (maxSeconds == null ? Limits.none() : Limits.time(Duration.ofSeconds(maxSeconds)))
            .onProgress(new ProgressReport("loading", spec.commandLine().getErr()));
    try {
      return reading.of(
          Catalogue.playables(),
          text,
          reader -> (recover ? reader.recovering(onRecovery) : reader).within(limits));
    } catch (FileFormatException fault) {
      if (fault.getCause() instanceof SearchStoppedException stopped) {
        throw stopped;
      }
      throw new IOException(file + ", " + fault.getMessage(), fault);
    }
  }

  private static <S, M> String animationOf(Play<S, M> play) {
    return SvgPainter.animate(play.match(), play.presentation());
  }

  private void watch(Play<?, ?> play) throws IOException {
    Controller controller = frontEnd.builder(Catalogue.playables()).build();
    controller.watch(play, file.toString());
    if (!frontEnd.show(controller)) {
      spec.commandLine()
          .getErr()
          .println("There is no terminal to play in; this is the last screen.");
      // Watching has taken the match back to its start.
      print(load(Play::readScreen, fault -> {}), spec);
    }
  }

  private void warn(FileFormatException fault) {
    spec.commandLine().getErr().println("Recovered as far as " + ErrorText.of(fault));
  }
}
