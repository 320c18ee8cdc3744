package io.github.movewright.player.control;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.Update;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a front end drives: it hands over keys, clicks, requests and the time that has passed, and
 * shows the {@link Display}. For one thread; only advisers and sound run on others.
 */
public final class Controller implements AutoCloseable {
  private static final int LONGEST_STEP = 250;
  private static final int MILLIS_BETWEEN_SAVES = 5000;

  private final Executor thinking;
  private final Consumer<Cue> speaker;
  private Play<?, ?> play;
  private @Nullable SaveFile kept;
  private @Nullable Path lastFile;
  private boolean unsaved;
  private boolean saveFailed;
  private long sinceSave;

  Controller(Playable<?, ?> playable, Executor thinking, Consumer<Cue> speaker) {
    this.thinking = thinking;
    this.speaker = speaker;
    play = new Play<>(playable, thinking, speaker);
    playable.match().listen(this::noteChange);
  }

  /** Returns the controller of a match, which nothing else may change from now on. */
  public static Controller of(Playable<?, ?> playable) {
    // One daemon thread, which goes away when nobody has asked anything for a while.
    Executor thinking =
        new ThreadPoolExecutor(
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
    return new Controller(playable, thinking, new Speaker());
  }

  /**
   * Keeps the game in a file: every few seconds, at its end, and before another takes its place.
   */
  public void keepIn(SaveFile file) {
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
    for (Request request : Request.values()) {
      always.put("Ctrl+" + request.letter(), request.help());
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
  public Optional<Replay> replay() {
    return play.replay();
  }

  /** Returns a name to offer for saving or opening. */
  public Path suggestedFile() {
    if (lastFile != null) {
      return lastFile;
    }
    String id =
        play.playable().match().game() instanceof NotatedGame<?, ?> game ? game.id() : "game";
    return Path.of(id.replaceAll("[^A-Za-z0-9-]", "_") + ".replay");
  }

  /** Returns whether saving here would replace a file other than the one last saved or opened. */
  public boolean wouldReplace(Path file) {
    return Files.exists(file)
        && (lastFile == null || !file.toAbsolutePath().equals(lastFile.toAbsolutePath()));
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

  /** Carries out a request. Saving, opening and exiting are left to the front end. */
  public void run(Request request) {
    play.say("");
    if (replay().isPresent() && (request == Request.UNDO || request == Request.REDO)) {
      replay().orElseThrow().step(request == Request.UNDO ? -1 : 1);
      return;
    }
    switch (request) {
      case UNDO -> guarded(play::undo);
      case REDO -> guarded(play::redo);
      case HINT -> guarded(play::hint);
      case PAUSE -> guarded(play::togglePause);
      case REPLAY -> guarded(play::toggleReplay);
      case RESTART -> replace(this::restart);
      case SAVE -> play.say("This game cannot be saved, as it has no notation for its moves.");
      case OPEN, EXIT -> throw new IllegalArgumentException(request + " is for the front end");
    }
  }

  /** Saves the game, and tells the player how that went. */
  public void save(Path file) {
    try {
      play.playable().match().save(file);
      lastFile = file;
      play.say("Saved to " + file);
    } catch (IOException | RuntimeException fault) {
      play.say("Not saved: " + Faults.describe(fault));
    }
  }

  /** Opens a saved game in place of this one, which stays if that fails. */
  public void open(Path file) {
    try {
      Playable<?, ?> loaded = SavedGames.loadBeside(play.playable().presentation(), file);
      replace(
          () -> {
            Play<?, ?> next = new Play<>(loaded, thinking, speaker);
            play.stopThinking();
            play = next;
            loaded.match().listen(this::noteChange);
            lastFile = file;
            play.say("Opened " + file);
          });
    } catch (IOException | RuntimeException fault) {
      play.say("Not opened: " + Faults.describe(fault));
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
      play.say("Not saved: " + Faults.describe(fault));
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
