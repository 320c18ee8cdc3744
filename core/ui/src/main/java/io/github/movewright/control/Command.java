package io.github.movewright.control;

import java.util.Optional;
import java.util.stream.Stream;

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
  /** Opens the editor on the level in play, in a pack of pictures. */
  EDIT("Edit", "Ctrl+D", "edit this level"),
  /** Plays the level that is being edited. {@link #EDIT} leads back. */
  TRY("Play", "Ctrl+X", "play this level"),
  /** Keeps the picture among the player's own levels. */
  KEEP("Keep", "Ctrl+B", "keep it among your own levels"),
  /** Shows the picture as text, to copy or to replace. */
  TEXT("Text", "Ctrl+V", "copy or paste the level's text"),
  /**
   * Starts again, with a fresh seed if there are dice or hidden cards and the game takes one. Undo
   * brings back what was played.
   */
  RESTART("Restart", "Ctrl+R", "start this one again"),
  /** Takes back a move; at the start, or after refusing once, returns to the game before. */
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
  /** Asks for a name, and opens a saved match. Undo returns to that game's match before. */
  OPEN("Open", "Ctrl+O", "open a saved game"),
  /** Hands a link to the game so far to {@link ControllerBuilder#links}, if that was given. */
  COPY_LINK("Copy link", "Ctrl+K", "copy a link to the game so far"),
  /** Turns gliding off or on; see {@link Display#motion}. It is offered only if asked for. */
  MOTION("Motion", "Ctrl+M", "turn motion off or on"),
  /** Shows the rules, and lists all keys. */
  HELP("Help", "F1", "show the rules and all keys"),
  /** Ends play, asking first if any would be lost. It is offered only if asked for. */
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

  /** Returns the command that Ctrl and a capital letter give, if they give one. */
  public static Optional<Command> withControl(int letter) {
    return Stream.of(values())
        .filter(command -> command.shortcut().equals("Ctrl+" + (char) letter))
        .findFirst();
  }

  /** Returns its icon as SVG path data, to be stroked in a square of 24. */
  public String icon() {
    return switch (this) {
      case GAMES -> "M4 4h6v6h-6z M14 4h6v6h-6z M4 14h6v6h-6z M14 14h6v6h-6z";
      case NEW_GAME -> "M12 5v14 M5 12h14";
      case LEVELS -> "M3 20h6v-5h6v-5h6v-6";
      case NEXT_LEVEL -> "M4 12h15 M13 6l6 6l-6 6";
      case EDIT -> "M4 20l1 -5l11 -11l4 4l-11 11z M13 7l4 4";
      case TRY -> "M7 4l13 8l-13 8z";
      case KEEP -> "M6 3h12v18l-6 -5l-6 5z";
      case TEXT -> "M4 6h16 M4 12h16 M4 18h10";
      case RESTART -> "M6 5v14 M19 5l-9 7l9 7z";
      case UNDO -> "M9 4l-5 5l5 5 M4 9h10c8 0 8 11 0 11h-4";
      case REDO -> "M15 4l5 5l-5 5 M20 9h-10c-8 0 -8 11 0 11h4";
      case HINT -> "M9 17c0 -3 -3 -4 -3 -8c0 -8 12 -8 12 0c0 4 -3 5 -3 8z M10 21h4";
      case SOLVE -> "M6 21v-17 M6 5h13l-3 4l3 4h-13";
      case PAUSE -> "M8 5v14 M16 5v14";
      case REPLAY -> "M3 5h18v14h-18z M10 9l5 3l-5 3z";
      case SAVE -> "M12 3v12 M7 10l5 5l5 -5 M4 17v3h16v-3";
      case OPEN -> "M3 5h6l2 3h10v11h-18z";
      case COPY_LINK -> "M10 7h-3c-7 0 -7 10 0 10h3 M14 7h3c7 0 7 10 0 10h-3 M8 12h8";
      case MOTION -> "M2 8h6 M4 12h4 M2 16h6 M12 12c0 -7 10 -7 10 0c0 7 -10 7 -10 0z";
      case HELP ->
          "M2 12c0 -13.3 20 -13.3 20 0c0 13.3 -20 13.3 -20 0z M9 9.5c0 -3.5 6 -3.5 6 0c0 2 -3 2 -3 4 M12 17h.1";
      case EXIT -> "M10 4h-6v16h6 M10 12h11 M17 8l4 4l-4 4";
    };
  }
}
