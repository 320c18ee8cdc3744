package io.github.movewright.control;

import java.util.Arrays;
import java.util.Optional;

/** What a player can ask of a front end in any game. */
public enum Command {
  UNDO("Undo", 'Z', "take back a move"),
  REDO("Redo", 'Y', "play it again"),
  HINT("Hint", 'T', "ask for a hint"),
  PAUSE("Pause", 'P', "pause, or go on"),
  RESTART("Restart", 'R', "start again"),
  REPLAY("Replay", 'E', "watch the replay, or leave it"),
  SAVE("Save", 'S', "save to a file"),
  OPEN("Open", 'O', "open a saved game"),
  EXIT("Exit", 'Q', "exit");

  private final String label;
  private final char letter;
  private final String help;

  Command(String label, char letter, String help) {
    this.label = label;
    this.letter = letter;
    this.help = help;
  }

  /** Returns the command that Ctrl and a capital letter give, if they give one. */
  public static Optional<Command> withControl(int letter) {
    return Arrays.stream(values()).filter(command -> command.letter == letter).findFirst();
  }

  /** Returns the word on its button. */
  public String label() {
    return label;
  }

  /** Returns the letter that gives it with Ctrl. */
  public char letter() {
    return letter;
  }

  /** Returns what it does, as a short phrase. */
  public String help() {
    return help;
  }
}
