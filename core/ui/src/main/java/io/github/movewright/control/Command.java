package io.github.movewright.control;

/** What a player can ask for in any game. A later release may add more. */
public enum Command {
  /** Shows the gallery, where there are several games. */
  GAMES("Games", "Ctrl+G", "choose another game"),
  /** Shows the presets, the options and the seed. */
  NEW_GAME("New game", "Ctrl+N", "start a new game"),
  /** Shows the levels of a pack. */
  LEVELS("Levels", "Ctrl+L", "choose a level"),
  /** Goes on to a pack's next level. */
  NEXT_LEVEL("Next level", "Ctrl+F", "go on to the next level"),
  /** Starts this game or level again. Undo brings back what was played. */
  RESTART("Restart", "Ctrl+R", "start this one again"),
  /** Takes back a move; at the start, returns to the game before. */
  UNDO("Undo", "Ctrl+Z", "take back a move"),
  /** Reverses an undo. */
  REDO("Redo", "Ctrl+Y", "play it again"),
  /** Asks the adviser for a move, without playing it. */
  HINT("Hint", "Ctrl+T", "ask for a hint"),
  /** Plays a puzzle out. Undo brings back what the player had. */
  SOLVE("Solution", "Ctrl+A", "show the solution"),
  /** Stops the clock and the computer, or lets them go on. */
  PAUSE("Pause", "Ctrl+P", "pause, or go on"),
  /** Starts or leaves the replay. */
  REPLAY("Replay", "Ctrl+E", "watch the replay"),
  /** Asks for a name, and saves the match. */
  SAVE("Save", "Ctrl+S", "save the game"),
  /** Asks for a name, and opens a saved match. Undo returns to the one before. */
  OPEN("Open", "Ctrl+O", "open a saved game"),
  /**
   * Turns the gliding of pieces off or on, in the library's own window and page. A {@link
   * Controller} does not offer it.
   */
  MOTION("Motion", "Ctrl+M", "turn motion off or on"),
  /** Lists all keys. */
  HELP("Keys", "F1", "show all keys"),
  /**
   * Ends the library's own player, asking first if play would be lost. A {@link Controller} does
   * not offer it.
   */
  EXIT("Exit", "Ctrl+Q", "exit");

  private final String label;
  private final String shortcut;
  private final String help;

  Command(String label, String shortcut, String help) {
    this.label = label;
    this.shortcut = shortcut;
    this.help = help;
  }

  /** Returns the words on its button. */
  public String label() {
    return label;
  }

  /** Returns the keys that the help names for it, such as {@code Ctrl+Z} or {@code F1}. */
  public String shortcut() {
    return shortcut;
  }

  /** Returns what it does, as a short phrase. */
  public String help() {
    return help;
  }
}
