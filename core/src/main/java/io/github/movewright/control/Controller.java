package io.github.movewright.control;

import io.github.movewright.control.internal.MatchStore;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.match.Match;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * A game in play, for a front end of your own: hand it keys, clicks, commands and the time that has
 * passed, and draw its screen. For one thread; only advisers run on the executor.
 */
public final class Controller implements AutoCloseable {
  private final Session session;

  private Controller(Session session) {
    this.session = session;
  }

  /** Starts a game, whose hints and computer think on an executor. */
  public static Controller of(Presentation<?, ?> game, Executor thinking) {
    Ports ports = new Ports(thinking, cue -> {}, fault -> {}, new NoStore());
    return new Controller(new Session(ShownMatch.of(game), ports));
  }

  /** Acts on one of a game's keys. */
  public void press(Key key) {
    session.press(key);
  }

  /** Acts on a click. */
  public void click(Cursor cursor) {
    session.click(cursor);
  }

  /** Carries out a command, other than opening and exiting. */
  public void run(Command command) {
    session.run(command);
  }

  /** Lets time pass. */
  public void pass(long millis) {
    session.pass(millis);
  }

  /** Returns what to draw. */
  public Screen screen() {
    return session.display().screen();
  }

  /** Returns the answer to what the player last did, or what the game is waiting for. */
  public String message() {
    return session.display().message();
  }

  @Override
  public void close() {
    session.close();
  }

  private static final class NoStore implements MatchStore {
    @Override
    public boolean wouldReplace(String name, Optional<String> lastUsed) {
      return false;
    }

    @Override
    public void write(String name, Match<?, ?> match) throws IOException {
      throw new IOException("there is no storage");
    }

    @Override
    public ShownMatch<?, ?> read(String name, Presentation<?, ?> open) throws IOException {
      throw new IOException("there is no storage");
    }
  }
}
