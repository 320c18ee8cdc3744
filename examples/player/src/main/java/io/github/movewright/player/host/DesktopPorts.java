package io.github.movewright.player.host;

import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.ShownMatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Connects a session to a thread for thinking, the speaker, the log and files. */
public final class DesktopPorts {
  private DesktopPorts() {}

  /** Returns the session of a match, which nothing else may change from now on. */
  public static Session session(ShownMatch<?, ?> game) {
    return new Session(
        game, new Ports(thinkingThread(), new TonePlayer(), ErrorLog::report, new MatchFiles()));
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
