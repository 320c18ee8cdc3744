package io.github.movewright.player.host;

import io.github.movewright.control.Command;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.ExecutorThinker;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.puzzles.Catalogue;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Connects a session to a thread for thinking, the speaker, the log and files. */
public final class DesktopPorts {
  private DesktopPorts() {}

  /** Returns a session, not yet begun, that also opens the saves of the catalogue's games. */
  public static Session session(List<Playable> games, boolean inWindow) {
    Ports ports =
        new Ports(
            new ExecutorThinker(thinkingThread()),
            new TonePlayer(),
            ErrorText::log,
            FolderStorage.usual(),
            new MatchFiles(),
            () -> ThreadLocalRandom.current().nextLong(),
            inWindow ? Set.of() : Set.of(Command.MOTION));
    return new Session(games, Catalogue.playables(), ports);
  }

  // One daemon thread, which goes away when nobody has asked anything for a while.
  private static Executor thinkingThread() {
    return new ThreadPoolExecutor(
        0,
        1,
        1,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> {
          Thread thread = new Thread(work, "movewright-adviser");
          thread.setDaemon(true);
          return thread;
        });
  }
}
