package example;

/** Plays a pack of {@link IceLevels} in the terminal, or with "window" in a window. */
final class IcePack {
  public static void main(String[] args) {
    Launcher.open(IceLevels.pack(), args);
  }
}
