package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Refusal;
import io.github.movewright.match.Match;
import io.github.movewright.match.Update;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.TickClock;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.SceneTrack;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One match at a front end: input, the passing of time, the computer's turns and the replay. */
final class MatchPlay<S, M> {
  private static final int MILLIS_BEFORE_COMPUTER = 250;
  private static final int MILLIS_BEFORE_REPLAY = 1500;

  private final Presentation<S, M> shown;
  private final Match<S, M> match;
  private final boolean realTime;
  private final ManualClock clock = TickClock.manual(1000);
  private final SceneTrack<S, M> track;
  private final AdviserQuestions<S, M> computer;
  private final AdviserQuestions<S, M> hinter;
  private final Ports ports;
  private final List<String> reminders = new ArrayList<>();

  private Scene<S> scene;
  private @Nullable Screen screen;
  private @Nullable ReplayViewer replay;
  private String message = "";
  private String notice = "";
  private boolean replayIsDue;
  private long changedAt;
  private long askedAtTick = -1;

  MatchPlay(ShownMatch<S, M> playable, Ports ports) {
    this.ports = ports;
    shown = playable.presentation();
    shown.keyHelp().forEach((keys, use) -> reminders.add(keys + ": " + use));
    match = playable.match();
    realTime = match.game() instanceof RealTimeGame;
    computer = new AdviserQuestions<>(ports.thinking());
    hinter = new AdviserQuestions<>(ports.thinking());
    track = new SceneTrack<>(shown, match);
    scene = track.scene();
    match.listen(this::follow);
    match.onError(this::fail);
    clock.onError(this::fail);
    begin();
    notice = match.status().isOver() ? screen().notice() : "";
  }

  ShownMatch<S, M> playable() {
    return new ShownMatch<>(shown, match);
  }

  Optional<ReplayViewer> replay() {
    return Optional.ofNullable(replay);
  }

  boolean isOver() {
    return !notice.isEmpty();
  }

  /** Returns whether keys drive a game that is running against the clock. */
  boolean isAgainstTheClock() {
    return realTime && replay == null && !isOver();
  }

  void say(String words) {
    message = words;
  }

  void fail(Throwable fault) {
    ports.errors().accept(fault);
    match.pause();
    stopThinking();
    say("Error: " + ErrorText.of(fault));
  }

  void press(Key key) {
    say("");
    if (replay != null && key.equals(Key.ESCAPE)) {
      leaveReplay();
    } else if (replay == null || !replay.press(key)) {
      act(shown.press(scene, key));
    }
  }

  void click(Cursor cursor) {
    say("");
    show(scene.withCursor(cursor));
    act(shown.click(scene));
  }

  void pass(long millis) {
    clock.advance(millis);
    hinter.answer().map(answer -> Hint.of(shown, scene, answer)).ifPresent(this::give);
    if (replayIsDue && clock.now() - changedAt >= MILLIS_BEFORE_REPLAY) {
      toggleReplay();
    }
    if (isComputerToMove() && match.isRunning()) {
      if (!computer.isBusy() && (!realTime || askedAtTick != match.time())) {
        askedAtTick = match.time();
        computer.ask(shown.adviser().orElseThrow(), match.state());
      }
      if (realTime || clock.now() - changedAt >= MILLIS_BEFORE_COMPUTER) {
        computer.answer().ifPresent(this::playForComputer);
      }
    }
  }

  /** Goes back to a turn of the player's own, or one move if the computer plays all sides. */
  void undo() {
    int from = match.position();
    match.undo();
    for (int more = 1; more < from && isBetweenOwnTurns(); more++) {
      match.undo();
    }
    if (isBetweenOwnTurns()) {
      redo();
    }
    settle(match.position() < from, "There is nothing to undo.");
  }

  void redo() {
    boolean redone = match.redo();
    while (isBetweenOwnTurns() && match.position() < match.history().size()) {
      match.redo();
    }
    settle(redone, "There is nothing to redo.");
  }

  void hint() {
    if (shown.adviser().isEmpty()) {
      say("This game has no hints.");
    } else if (isOver() || replay != null || isComputerToMove()) {
      say("There is no move for you to make.");
    } else {
      hinter.ask(shown.adviser().orElseThrow(), match.state());
    }
  }

  void togglePause() {
    if (replay != null) {
      replay.togglePause();
    } else if (match.isRunning()) {
      match.pause();
    } else if (!isOver()) {
      // Going on from an undone move gives up what lay ahead, as a move would.
      match.advance(realTime && !match.isAtEnd() ? 1 : 0);
      match.run(clock);
    }
  }

  void restart() {
    leaveReplay();
    match.pause();
    match.restart();
    begin();
  }

  void toggleReplay() {
    replayIsDue = false;
    if (replay != null) {
      leaveReplay();
      return;
    }
    stopThinking();
    show(scene.withReplay(true));
    replay = new ReplayViewer(match, clock);
  }

  void leaveReplay() {
    if (replay != null) {
      replay.leave();
      replay = null;
      show(scene.withReplay(false));
      if (!realTime && !isOver()) {
        match.run(clock);
      }
    }
  }

  void stopThinking() {
    computer.cancel();
    hinter.cancel();
  }

  Display display() {
    boolean live = replay == null;
    Set<Command> offered = EnumSet.allOf(Command.class);
    offer(offered, Command.UNDO, live && match.position() > 0);
    offer(offered, Command.REDO, live && match.position() < match.history().size());
    offer(offered, Command.HINT, live && !isOver() && shown.adviser().isPresent());
    offer(offered, Command.PAUSE, !live || !isOver());
    offer(offered, Command.SAVE, match.game() instanceof NotatedGame);
    return new Display(
        shown.title(),
        screen(),
        notice,
        message.isEmpty() ? waitingFor() : message,
        live && !isOver() ? reminders : List.of(),
        replay == null ? !match.isRunning() && !isOver() : replay.isStill(),
        offered,
        replay().map(ReplayViewer::progress));
  }

  private static void offer(Set<Command> offered, Command command, boolean possible) {
    if (!possible) {
      offered.remove(command);
    }
  }

  private String waitingFor() {
    if (replay != null || isOver()) {
      return "";
    }
    if (hinter.isBusy()) {
      return "Looking for a hint...";
    }
    if (!match.isRunning()) {
      if (isComputerToMove()) {
        return "Paused. Ctrl+P goes on.";
      }
      return realTime && match.endTime() == 0
          ? "Ready. Your first move starts the clock."
          : "Paused. Your next move goes on.";
    }
    return isComputerToMove() && !realTime ? "The computer is thinking..." : "";
  }

  // A real-time game waits for the player's first move, so that nobody starts behind.
  private void begin() {
    if (!realTime || isComputerToMove()) {
      match.run(clock);
    }
  }

  private void act(Action<M> action) {
    show(scene.with(action));
    say(action.message());
    if (replay != null) {
      return;
    }
    if (action.ends() && !isOver()) {
      match.pause();
      end("You ended the game.");
    }
    action.move().ifPresent(this::playByHand);
  }

  private void playByHand(M move) {
    if (isComputerToMove()) {
      say("It is the computer's turn.");
    } else if (!isOver() || (match.status().isOver() && !realTime)) {
      if (!match.isRunning() && !isOver()) {
        match.run(clock);
      }
      match.play(move).refusal().ifPresent(refusal -> say("Refused: " + refusal.reason()));
    }
  }

  private void playForComputer(Answer<Advice<M>> answer) {
    Optional<String> trouble =
        answer.isFound()
            ? match.play(answer.orElseThrow().move()).refusal().map(Refusal::reason)
            : Optional.of(Hint.whyNot(answer));
    if (trouble.isPresent() && !realTime) {
      match.pause();
      say("The computer cannot move: " + trouble.get());
    }
  }

  private void give(Hint<S> hint) {
    show(hint.scene());
    say(hint.words());
  }

  private void settle(boolean moved, String otherwise) {
    if (!moved) {
      say(otherwise);
    } else if (realTime || (isComputerToMove() && !hasPerson())) {
      match.pause();
    }
  }

  private void follow(Update<S, M> update) {
    track.follow(update);
    show(scene.withMomentOf(track.scene()));
    changedAt = clock.now();
    update.events().forEach(event -> shown.cues(event).forEach(ports.sound()));
    if (scene.isReplay()) {
      return;
    }
    boolean forwards = update.cause() == Update.Cause.MOVE || update.cause() == Update.Cause.TICK;
    if (!realTime || !forwards) {
      stopThinking();
      say("");
    }
    notice = "";
    replayIsDue = false;
    if (match.status().isOver()) {
      end(screen().notice());
      replayIsDue &= forwards;
    }
  }

  private void end(String words) {
    stopThinking();
    notice = words;
    changedAt = clock.now();
    replayIsDue = shown.replaysAtEnd();
  }

  private boolean isComputerToMove() {
    return replay == null
        && !isOver()
        && match.status().turn().stream().anyMatch(shown::isComputer);
  }

  private boolean isBetweenOwnTurns() {
    return isComputerToMove() && hasPerson();
  }

  private boolean hasPerson() {
    return !realTime && !(shown.isComputer(1) && shown.isComputer(2));
  }

  private void show(Scene<S> next) {
    scene = next;
    screen = null;
  }

  private Screen screen() {
    if (screen == null) {
      screen = shown.screen(scene);
    }
    return screen;
  }
}
