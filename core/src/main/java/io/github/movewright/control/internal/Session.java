package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.Update;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a front end drives: it hands over keys, clicks, commands and the time that has passed, and
 * shows the {@link Display}. For one thread; only advisers run on another.
 */
public final class Session implements AutoCloseable {
  private static final int LONGEST_STEP = 250;
  private static final int MILLIS_BETWEEN_SAVES = 5000;

  private final Ports ports;
  private MatchPlay<?, ?> play;
  private @Nullable Autosave kept;
  private @Nullable String lastFile;
  private boolean unsaved;
  private boolean saveFailed;
  private long sinceSave;

  /** Takes over a match, which nothing else may change from now on. */
  public Session(ShownMatch<?, ?> playable, Ports ports) {
    this.ports = ports;
    play = new MatchPlay<>(playable, ports);
    playable.match().listen(this::noteChange);
  }

  /**
   * Keeps the game in a file: every few seconds, at its end, and before another takes its place.
   */
  public void keepIn(Autosave file) {
    kept = file;
    file.follow(play.playable().match());
  }

  /** Returns what to show. It throws what the game's looks throw. */
  public Display display() {
    return play.display();
  }

  /** Returns the help, as headings over pairs of keys and what they do. */
  public Map<String, Map<String, String>> help() {
    Map<String, String> always = new LinkedHashMap<>();
    for (Command command : Command.values()) {
      always.put("Ctrl+" + command.letter(), command.help());
    }
    Map<String, String> replay = new LinkedHashMap<>();
    replay.put("Space", "pause, or go on");
    replay.put("Left, Right", "go back or forwards");
    replay.put("Home, End", "go to the start or end");
    replay.put("Up, Down", "faster or slower");
    replay.put("Esc", "leave the replay");
    Map<String, Map<String, String>> help = new LinkedHashMap<>();
    help.put("This game", play.playable().presentation().keyHelp());
    help.put("Every game", always);
    help.put("A replay", replay);
    return help;
  }

  /** Returns the replay, while one is being watched. */
  public Optional<ReplayViewer> replay() {
    return play.replay();
  }

  /** Returns a name to offer for saving or opening. */
  public String suggestedFile() {
    if (lastFile != null) {
      return lastFile;
    }
    String id =
        play.playable().match().game() instanceof NotatedGame<?, ?> game ? game.id() : "game";
    return id.replaceAll("[^A-Za-z0-9-]", "_") + ".replay";
  }

  /** Returns whether saving here would replace a file other than the one last saved or opened. */
  public boolean wouldReplace(String file) {
    return ports.saves().wouldReplace(file, Optional.ofNullable(lastFile));
  }

  /** Acts on one of a game's keys. */
  public void press(Key key) {
    guarded(() -> play.press(key));
  }

  /** Acts on a click. */
  public void click(Cursor cursor) {
    guarded(() -> play.click(cursor));
  }

  /** Lets time pass. After a stall, the game does not rush to catch up. */
  public void pass(long millis) {
    guarded(() -> play.pass(Math.min(millis, LONGEST_STEP)));
    sinceSave += millis;
    boolean due = sinceSave >= MILLIS_BETWEEN_SAVES || (play.isOver() && !saveFailed);
    if (unsaved && due && replay().isEmpty()) {
      keep();
    }
  }

  /** Carries out a command. Saving, opening and exiting are left to the front end. */
  public void run(Command command) {
    play.say("");
    if (replay().isPresent() && (command == Command.UNDO || command == Command.REDO)) {
      replay().orElseThrow().step(command == Command.UNDO ? -1 : 1);
      return;
    }
    switch (command) {
      case UNDO -> guarded(play::undo);
      case REDO -> guarded(play::redo);
      case HINT -> guarded(play::hint);
      case PAUSE -> guarded(play::togglePause);
      case REPLAY -> guarded(play::toggleReplay);
      case RESTART -> replace(this::restart);
      case SAVE -> play.say("This game cannot be saved, as it has no notation for its moves.");
      case OPEN, EXIT -> throw new IllegalArgumentException(command + " is for the front end");
    }
  }

  /** Saves the game, and tells the player how that went. */
  public void save(String file) {
    try {
      ports.saves().write(file, play.playable().match());
      lastFile = file;
      play.say("Saved to " + file);
    } catch (IOException | RuntimeException fault) {
      play.say("Not saved: " + ErrorText.of(fault));
    }
  }

  /** Opens a saved game in place of this one, which stays if that fails. */
  public void open(String file) {
    try {
      ShownMatch<?, ?> loaded = ports.saves().read(file, play.playable().presentation());
      replace(
          () -> {
            MatchPlay<?, ?> next = new MatchPlay<>(loaded, ports);
            play.stopThinking();
            play = next;
            loaded.match().listen(this::noteChange);
            lastFile = file;
            play.say("Opened " + file);
          });
    } catch (IOException | RuntimeException fault) {
      play.say("Not opened: " + ErrorText.of(fault));
    }
  }

  /** Shows a message. */
  public void say(String message) {
    play.say(message);
  }

  /** Stops the adviser, and leaves the match where play stood. */
  @Override
  public void close() {
    play.stopThinking();
    play.leaveReplay();
  }

  boolean isAgainstTheClock() {
    return play.isAgainstTheClock();
  }

  boolean repeats(Key key) {
    return play.playable().presentation().repeats(key);
  }

  private void restart() {
    play.restart();
    lastFile = null;
  }

  private void noteChange(Update<?, ?> update) {
    unsaved |= !update.isPlayback() && update.cause() != Update.Cause.RESTART;
  }

  /** Puts another game in this one's place, but only once this one is safe. */
  private void replace(Runnable change) {
    guarded(play::leaveReplay);
    if (!unsaved || keep()) {
      guarded(change);
      if (kept != null) {
        kept.follow(play.playable().match());
      }
    } else {
      unsaved = false;
      play.say(display().message() + ". Save it elsewhere, or ask again to give it up.");
    }
  }

  private boolean keep() {
    sinceSave = 0;
    try {
      if (kept != null) {
        kept.save();
      }
      unsaved = false;
    } catch (IOException | RuntimeException fault) {
      play.say("Not saved: " + ErrorText.of(fault));
    }
    saveFailed = unsaved;
    return !saveFailed;
  }

  private void guarded(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException fault) {
      play.fail(fault);
    }
  }
}
