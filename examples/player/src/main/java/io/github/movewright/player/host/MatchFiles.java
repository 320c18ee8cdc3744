package io.github.movewright.player.host;

import io.github.movewright.control.internal.MatchStore;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.match.Match;
import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Saved matches as files, named by their paths. */
final class MatchFiles implements MatchStore {
  @Override
  public boolean wouldReplace(String name, Optional<String> lastUsed) {
    Path file = Path.of(name).toAbsolutePath();
    return Files.exists(file)
        && lastUsed.filter(last -> Path.of(last).toAbsolutePath().equals(file)).isEmpty();
  }

  @Override
  public void write(String name, Match<?, ?> match) throws IOException {
    match.save(Path.of(name));
  }

  @Override
  public ShownMatch<?, ?> read(String name, Presentation<?, ?> open) throws IOException {
    return SavedGames.loadBeside(open, Path.of(name));
  }
}
