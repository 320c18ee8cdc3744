package io.github.movewright.player.host;

/** Shutdown hooks that last only as long as what they guard. */
public final class ShutdownHooks {
  private ShutdownHooks() {}

  /** Removes a hook, and returns false if it is too late for that, as the hook is running. */
  public static boolean forget(Thread hook) {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      return false;
    }
  }
}
