package io.github.movewright.player.host;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.ControllerBuilder;
import io.github.movewright.control.Playable;
import io.github.movewright.puzzles.Catalogue;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Connects a controller to a thread for thinking, the speaker and files. */
public final class DesktopHost {
  private DesktopHost() {}

  /** Starts a controller for some games, which also opens the saves of the catalogue's. */
  public static ControllerBuilder builder(List<Playable> games, boolean inWindow) {
    ControllerBuilder builder =
        Controller.builder(games.toArray(Playable[]::new))
            .alsoOpening(Catalogue.playables())
            .thinking(thinkingThread(), Runtime.getRuntime().availableProcessors())
            .sound(new TonePlayer())
            .storage(FolderStorage.usual())
            .saves(new SaveFiles())
            .with(Command.EXIT);
    return inWindow
        ? builder.pictures().with(Command.MOTION).clipboard(text -> SystemClipboard.copy(text))
        : builder;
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
