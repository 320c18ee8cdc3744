package io.github.movewright.player.host;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Shutdown hooks that last only as long as what they guard. */
public final class ShutdownHooks {
  private ShutdownHooks() {}

  /**
   * Adds a hook that asks another thread to finish its work, and gives it a few seconds for that.
   * It waits no longer, since that thread may be the one that is waiting for the program's end.
   */
  public static Thread awaiting(Runnable ask, CountDownLatch finished) {
    Thread hook =
        new Thread(
            () -> {
              ask.run();
              try {
                finished.await(3, TimeUnit.SECONDS);
              } catch (InterruptedException stop) {
                Thread.currentThread().interrupt();
              }
            },
            "movewright-keep");
    Runtime.getRuntime().addShutdownHook(hook);
    return hook;
  }

  /** Removes a hook, and returns false if it is too late for that, as the hook is running. */
  public static boolean forget(Thread hook) {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      return false;
    }
  }
}
