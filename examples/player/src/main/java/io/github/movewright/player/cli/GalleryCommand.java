package io.github.movewright.player.cli;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Printable;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "gallery", description = "Shows all games and packs to choose from.")
final class GalleryCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "Go straight to one, such as river-campaign.")
  String only = "";

  @Mixin FrontEnd frontEnd = new FrontEnd();

  @Override
  public Integer call() throws IOException {
    List<Playable> games =
        Catalogue.playables().stream()
            .filter(game -> only.isEmpty() || game.id().equals(only))
            .toList();
    if (games.isEmpty()) {
      throw new IllegalArgumentException(
          "unknown game " + Printable.quoted(only) + "; choose from " + Catalogue.playables());
    }
    if (!frontEnd.show(frontEnd.builder(games).build())) {
      throw new IOException(
          "the gallery needs a terminal, but standard input or output is not one; use --window");
    }
    return Exit.SUCCESS;
  }
}
