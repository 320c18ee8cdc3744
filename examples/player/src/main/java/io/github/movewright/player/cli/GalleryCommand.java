package io.github.movewright.player.cli;

import io.github.movewright.control.internal.Session;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "gallery", description = "Shows all games and packs to choose from.")
final class GalleryCommand implements Callable<Integer> {
  @Mixin FrontEnd frontEnd = new FrontEnd();

  @Override
  public Integer call() throws IOException {
    Session session = frontEnd.session();
    session.begin();
    if (!frontEnd.show(session)) {
      throw new IOException(
          "the gallery needs a terminal, but standard input or output is not one; use --window");
    }
    return Exit.SUCCESS;
  }
}
