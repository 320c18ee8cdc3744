package io.github.movewright.control.internal.play;

import io.github.movewright.control.Display;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.Platform;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.control.internal.think.MatchQuestion.Topic;
import io.github.movewright.control.internal.think.Reply;
import io.github.movewright.match.Match;
import io.github.movewright.match.Update;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.Subscription;
import io.github.movewright.replay.TickClock;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match at a front end: undo, the passing of time and the replay. */
public final class MatchPlay<S, M> {
  private static final int MILLIS_BEFORE_REPLAY = 5000;

  /** The match, with its looks and controls. */
  public final Play<S, M> play;

  /** Who may look at the screen. */
  public final HandOver handOver;

  /** Hints, solutions and the computer. */
  public final AdviserPlay<S, M> adviser;

  final Stage<S, M> stage;
  final Turns<S, M> turns;
  private final Presentation<S, M> looks;
  private final Match<S, M> match;
  private final Platform platform;
  private final ManualClock clock = TickClock.manual(1000);
  private final Map<String, String> keyHelp;
  private final Subscription listening;
  private @Nullable ReplayViewer replay;
  private String message = "";
  private String notice = "";
  private long replayAt = -1;
  private int changes;
  private boolean justEnded;
  private boolean undoing;

  /** Takes up a match whose stage has caught up with it. */
  public MatchPlay(Stage<S, M> stage, Platform platform) {
    this.stage = stage;
    this.platform = platform;
    play = stage.play;
    looks = play.presentation();
    match = play.match();
    keyHelp = looks.keyHelp();
    turns = new Turns<>(play);
    handOver = new HandOver(play, stage.scene().viewer());
    adviser = new AdviserPlay<>(stage, platform.thinking());
    stage.turnTo(handOver.viewer(), handOver.isShared(), platform.textOnly());
    notice = ending();
    listening = match.listen(this::follow);
    match.onError(this::fail);
    clock.onError(this::fail);
    // A real-time game waits for the player's first move, so that nobody starts behind.
    if (!Plays.isRealTime(play) || isComputerToMove()) {
      runClock();
    }
  }

  /** Returns the replay, while one is being watched. */
  public Optional<ReplayViewer> replay() {
    return Optional.ofNullable(replay);
  }

  /** Returns what may be seen. */
  public Screen screen() {
    return handOver.isCovered() ? Display.BLANK : stage.screen();
  }

  /** Returns how long the match has run. */
  public Duration time() {
    return stage.scene().time();
  }

  /** Returns what the moves so far add up to, in the game's measure. */
  public long score() {
    return stage.score();
  }

  /** Returns how the game ended, or nothing while it goes on. */
  public String notice() {
    return notice;
  }

  /** Returns the names of the game's keys with their uses, while those do anything. */
  public Map<String, String> keyHelp() {
    return isOver() || replay != null ? Map.of() : keyHelp;
  }

  /** Returns a count that goes up whenever the record, the place in play or a choice changes. */
  public int changes() {
    return changes;
  }

  /** Returns, once, whether a move or a tick has ended the game; a redo does not count. */
  public boolean takeEnding() {
    boolean ended = justEnded;
    justEnded = false;
    return ended;
  }

  /** Returns whether nothing more is to be played. */
  public boolean isOver() {
    return !notice.isEmpty();
  }

  /** Returns whether a person has won, with no look at the solution. */
  public boolean isEarned() {
    return Puzzles.isWon(play) && !play.wasSolutionShown();
  }

  /** Returns whether the game or its replay stands still. */
  public boolean isPaused() {
    return replay == null ? !match.isRunning() && !isOver() : replay.isStill();
  }

  /** Returns whether keys drive a game that is running against the clock. */
  public boolean isAgainstTheClock() {
    return Plays.isRealTime(play) && replay == null && !isOver();
  }

  /** Returns whether a hint has anything to say; in a lost puzzle, it says how far to go back. */
  public boolean canHint() {
    boolean lost = match.status().isOver() && !match.status().isWinFor(1) && adviser.solves();
    return replay == null && !isComputerToMove() && !handOver.isDue() && (!isOver() || lost);
  }

  /** Returns the answer to what the player last did, or what the game waits for. */
  public String message() {
    if (!message.isEmpty() || replay != null) {
      return message;
    }
    if (replayAt >= 0) {
      long seconds = (replayAt - clock.now() + 999) / 1000;
      return "The replay starts in " + seconds + " s.";
    }
    if (!adviser.activity().isEmpty()) {
      return adviser.activity();
    }
    if (isOver() && play.wasSolutionShown() && Puzzles.isWon(play)) {
      return "This does not count, since the solution was shown.";
    }
    return isOver() ? adviser.standingHint() : waitingFor();
  }

  /** Shows a message until the player does something else. */
  public void say(String words) {
    message = words;
  }

  /** Pauses, and tells of what the game's code threw. */
  public void fail(Throwable fault) {
    platform.errors().accept(fault);
    match.pause();
    adviser.stop();
    // What a rule throws names the whole state, and so every hand and the dice.
    String cause = Secrets.mayExist(play) ? Secrets.THREW : ErrorText.of(fault);
    say("Error: " + cause);
  }

  /**
   * Lets time pass. Once the solution has been found, this returns a fork of the match that plays
   * it out, which spares the player's own moves.
   */
  public Optional<MatchPlay<S, M>> pass(long millis) {
    if (replay != null) {
      replay.pass(millis);
    } else {
      clock.advance(millis);
      handOver.pass(millis);
      adviser.pass(millis, isComputerToMove()).ifPresent(this::say);
      if (replayAt >= 0 && clock.now() >= replayAt) {
        toggleReplay();
      }
    }
    stage.showTime();
    return adviser.answer(Topic.SOLUTION).flatMap(this::showing);
  }

  /** Ends a hand-over. The cursor and choices of the player before go with them. */
  public void reveal() {
    handOver.reveal();
    say("");
    stage.turnTo(handOver.viewer(), handOver.isShared(), platform.textOnly());
  }

  /** Takes back a note or a person's move, if there is one and it has shown nothing new. */
  public Undone undo() {
    adviser.stop();
    undoing = true;
    try {
      Undone undone = turns.undo();
      waitIf(undone == Undone.STEP);
      return undone;
    } finally {
      undoing = false;
    }
  }

  /** Reverses an undo, and returns whether there was one. */
  public boolean redo() {
    adviser.stop();
    return waitIf(turns.redo());
  }

  /** Pauses the game or its replay, or lets it go on. */
  public void togglePause() {
    if (replay != null) {
      replay.togglePause();
    } else if (match.isRunning()) {
      match.pause();
    } else {
      // Going on from an undone move gives up what lay ahead, as a move would.
      match.advance(Plays.isRealTime(play) && !match.isAtEnd() ? 1 : 0);
      match.run(clock);
    }
  }

  /** Pauses a game that runs against the clock. */
  public void lookAway() {
    if (isAgainstTheClock()) {
      match.pause();
    }
  }

  /** Starts or leaves the replay. */
  public void toggleReplay() {
    replayAt = -1;
    if (replay != null) {
      leaveReplay();
    } else {
      adviser.stop();
      stage.show(stage.scene().withReplay(true));
      replay = new ReplayViewer(play, this::fail);
    }
  }

  /** Goes back to where play stood. */
  public void leaveReplay() {
    replayAt = -1;
    if (replay != null) {
      replay.leave();
      replay = null;
      stage.show(stage.scene().withReplay(false));
      stage.showTime();
      if (!Plays.isRealTime(play)) {
        runClock();
      }
    }
  }

  /** Leaves the match where play stood, on no clock, for good. */
  public void close() {
    adviser.stop();
    leaveReplay();
    match.pause();
    listening.close();
  }

  /** Returns whether a replay is being watched, or is about to start. */
  boolean hasReplay() {
    return replay != null || replayAt >= 0;
  }

  private String waitingFor() {
    boolean realTime = Plays.isRealTime(play);
    if (isComputerToMove() && match.isRunning()) {
      return realTime ? "" : "The computer is thinking...";
    }
    if (handOver.isDue()) {
      return "The screen is about to change hands.";
    }
    if (match.isRunning()) {
      return adviser.standingHint();
    }
    if (isComputerToMove()) {
      return realTime ? "" : "Paused. Pause again goes on.";
    }
    return realTime && match.endTime() == 0
        ? "Ready. Your first move starts the clock."
        : "Your next move starts the clock again.";
  }

  private void runClock() {
    if (Tags.ENDED.of(match).isEmpty()) {
      match.run(clock);
    }
  }

  private boolean isComputerToMove() {
    return replay == null && !isOver() && turns.isComputers();
  }

  /** Ends play where it stands, as an action has asked. */
  void giveUp() {
    if (!isOver()) {
      match.pause();
      Tags.ENDED.set(match, true);
      changes++;
      end(true);
    }
  }

  void countChange() {
    changes++;
  }

  /** Returns whether a person may move, whose move then starts a clock that stands. */
  boolean takesMove() {
    if (isComputerToMove()) {
      say("It is the computer's turn.");
      return false;
    }
    if (!match.isRunning() && !isOver()) {
      match.run(clock);
    }
    return !isOver() || (match.status().isOver() && !Plays.isRealTime(play));
  }

  private Optional<MatchPlay<S, M>> showing(Reply<M> solution) {
    if (solution.moves().isEmpty()) {
      say("No solution: " + solution.words());
      return Optional.empty();
    }
    Stage<S, M> fork = Stage.caughtUp(Plays.forkAt(play, solution.from()));
    Tags.SOLUTION.set(fork.play.match(), solution.from());
    MatchPlay<S, M> shown = new MatchPlay<>(fork, platform);
    shown.adviser.playOut(solution.moves());
    return Optional.of(shown);
  }

  /**
   * Pauses after an undo or a redo, where a clock or the computer would play over what lies ahead.
   */
  private boolean waitIf(boolean moved) {
    if (moved && (Plays.isRealTime(play) || (isComputerToMove() && !turns.hasPerson()))) {
      match.pause();
    }
    return moved;
  }

  private void follow(Update<S, M> update) {
    stage.follow(update);
    update.events().stream()
        .filter(event -> !undoing && handOver.isKnownToAll(event))
        .forEach(event -> looks.cues(event).forEach(platform.sound()));
    if (stage.scene().isReplay()) {
      return;
    }
    changes++;
    if (update.cause() != Update.Cause.NOTE) {
      boolean forwards = update.cause() == Update.Cause.MOVE || update.cause() == Update.Cause.TICK;
      handOver.follow();
      if (!Plays.isRealTime(play) || !forwards) {
        adviser.forgetQuestion();
        say("");
      }
      Tags.ENDED.set(match, "");
      notice = "";
      replayAt = -1;
      if (match.status().isOver()) {
        end(forwards);
      }
    }
    platform.updates().accept(update);
  }

  private void end(boolean justNow) {
    adviser.stop();
    notice = ending();
    justEnded = justNow;
    replayAt = justNow && looks.replaysAtEnd() ? clock.now() + MILLIS_BEFORE_REPLAY : -1;
  }

  private String ending() {
    if (match.status().isOver()) {
      return stage.screen().notice();
    }
    return Plays.isOver(play) ? "You ended the game." : "";
  }
}
