package io.github.movewright.control.internal;

import io.github.movewright.control.Display;
import io.github.movewright.control.ErrorText;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Refusal;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.match.Update;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.TickClock;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.CursorMoves;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match at a front end: its scene, input, undo, the passing of time and the replay. */
final class MatchPlay<S, M> {
  private static final int MILLIS_BEFORE_REPLAY = 5000;

  final ShownMatch<S, M> shown;
  final HandOver handOver;
  final AdviserPlay<S, M> adviser;
  final SaveState saves = new SaveState();

  private final Presentation<S, M> looks;
  private final Match<S, M> match;
  private final Ports ports;
  private final ManualClock clock = TickClock.manual(1000);
  private final MatchTrack<S, M, Scene<S>> track;
  private final Map<String, String> keyHelp;

  private Scene<S> scene;
  private @Nullable Screen screen;
  private @Nullable ReplayViewer replay;
  private String message = "";
  private String notice = "";
  private long replayAt = -1;
  private long playedMillis;
  private int changes;

  MatchPlay(ShownMatch<S, M> shown, Ports ports, Thinking thinking) {
    this.shown = shown;
    this.ports = ports;
    looks = shown.presentation();
    match = shown.match();
    keyHelp = looks.keyHelp();
    track = looks.track(match.history());
    track.seek(match.position(), match.time());
    handOver = new HandOver(shown, track.value().viewer());
    adviser = new AdviserPlay<>(this, thinking);
    scene = freshScene();
    playedMillis = match.endTime() * 1000 / match.ticksPerSecond();
    match.listen(this::follow);
    match.onError(this::fail);
    clock.onError(this::fail);
    showTime();
    notice = match.status().isOver() ? looks.screen(scene).notice() : "";
    // A real-time game waits for the player's first move, so that nobody starts behind.
    if (!shown.isRealTime() || isComputerToMove()) {
      match.run(clock);
    }
  }

  Optional<ReplayViewer> replay() {
    return Optional.ofNullable(replay);
  }

  Scene<S> scene() {
    return scene;
  }

  Screen screen() {
    if (handOver.isCovered()) {
      return Display.BLANK;
    }
    if (screen == null) {
      screen = looks.screen(scene);
    }
    return screen;
  }

  String notice() {
    return notice;
  }

  Map<String, String> keyHelp() {
    return keyHelp;
  }

  /** Returns a count that goes up whenever the record, the place in play or a choice changes. */
  int changes() {
    return changes;
  }

  boolean isOver() {
    return !notice.isEmpty();
  }

  boolean isPaused() {
    return replay == null ? !match.isRunning() && !isOver() : replay.isStill();
  }

  /** Returns whether keys drive a game that is running against the clock. */
  boolean isAgainstTheClock() {
    return shown.isRealTime() && replay == null && !isOver();
  }

  boolean isComputerToMove() {
    return replay == null
        && !isOver()
        && match.status().turn().stream().anyMatch(looks::isComputer);
  }

  String message() {
    if (!message.isEmpty() || replay != null) {
      return message;
    }
    if (replayAt >= 0) {
      return "The replay starts in "
          + (replayAt - clock.now() + 999) / 1000
          + " s. Esc stays here.";
    }
    String thought = adviser.activity();
    if (!thought.isEmpty() || isOver()) {
      return thought;
    }
    if (handOver.isDue()) {
      return "The screen is about to change hands.";
    }
    if (match.isRunning()) {
      return scene.hint().map(hint -> hint.words()).orElse("");
    }
    if (isComputerToMove()) {
      return "Paused. Pause again goes on.";
    }
    return shown.isRealTime() && match.endTime() == 0
        ? "Ready. Your first move starts the clock."
        : "Paused. Your next move goes on.";
  }

  void say(String words) {
    message = words;
  }

  void show(Scene<S> next) {
    scene = next;
    screen = null;
  }

  void fail(Throwable fault) {
    ports.errors().accept(fault);
    match.pause();
    adviser.stop();
    // What a rule throws names the whole state, and so every hand.
    boolean secret = match.game() instanceof HiddenGame;
    say("Error: " + (secret ? "the game's code threw; see the log" : ErrorText.of(fault)));
  }

  void press(Key key) {
    say("");
    if (key.equals(Key.ESCAPE) && (replay != null || replayAt >= 0)) {
      leaveReplay();
    } else if ((replay == null || !replay.press(key)) && takesInput()) {
      act(looks.press(scene, key));
    }
  }

  void click(Cursor cursor) {
    say("");
    // In text a picture's tiles are all shown, also those that no part stands for.
    if (takesInput() && CursorMoves.keptOn(screen(), cursor).equals(cursor)) {
      show(scene.withCursor(cursor));
      act(looks.click(scene));
    }
  }

  void pass(long millis) {
    if (replay != null) {
      replay.pass(millis);
    } else {
      playedMillis += match.isRunning() && !isOver() ? millis : 0;
      clock.advance(millis);
      handOver.pass(millis);
      adviser.pass(millis);
      if (replayAt >= 0 && clock.now() >= replayAt) {
        toggleReplay();
      }
    }
    showTime();
  }

  /** Ends a hand-over. The cursor and choices of the player before go with them. */
  void reveal() {
    handOver.reveal();
    say("");
    show(freshScene());
    showTime();
  }

  /** Goes back to a turn of a person's, or one move if the computer plays all sides. */
  boolean undo() {
    int from = match.position();
    match.undo();
    for (int more = 1; more < from && isBetweenOwnTurns(); more++) {
      match.undo();
    }
    if (isBetweenOwnTurns()) {
      redo();
    }
    return settle(match.position() < from);
  }

  boolean redo() {
    boolean redone = match.redo();
    while (isBetweenOwnTurns() && match.position() < match.history().size()) {
      match.redo();
    }
    return settle(redone);
  }

  void togglePause() {
    if (replay != null) {
      replay.togglePause();
    } else if (match.isRunning()) {
      match.pause();
    } else {
      // Going on from an undone move gives up what lay ahead, as a move would.
      match.advance(shown.isRealTime() && !match.isAtEnd() ? 1 : 0);
      match.run(clock);
    }
  }

  void toggleReplay() {
    replayAt = -1;
    if (replay != null) {
      leaveReplay();
    } else {
      adviser.stop();
      show(scene.withReplay(true));
      replay = new ReplayViewer(shown, this::fail);
    }
  }

  void leaveReplay() {
    replayAt = -1;
    if (replay != null) {
      replay.leave();
      replay = null;
      show(scene.withReplay(false));
      if (!shown.isRealTime()) {
        match.run(clock);
      }
    }
  }

  /** Leaves the match where play stood, and waiting, as another takes its place. */
  void setAside() {
    adviser.stop();
    leaveReplay();
    say("");
    handOver.cover();
    if (shown.isRealTime()) {
      match.pause();
    }
  }

  void write(TextFields text) {
    int position = replay == null ? match.position() : replay.leftAtMove;
    MatchText.write(shown, position, replay == null ? match.time() : replay.leftAtTime, text);
    text.add(adviser.solvedUpTo() >= 0).add(saves.opened).add(saves.unsaved);
    Map<String, Integer> choices = scene.choices();
    text.add(choices.size());
    choices.forEach((name, value) -> text.add(name).add(value));
  }

  /** Takes in what {@link #write} wrote after the match. */
  void read(TextFields text) {
    if (text.nextFlag()) {
      adviser.playOut(List.of());
    }
    saves.opened = text.nextFlag();
    saves.unsaved = text.nextFlag();
    for (int left = text.nextInt(); left > 0; left--) {
      show(scene.with(Action.choose(text.next(), text.nextInt())));
    }
  }

  /** Plays a move for anyone, and returns why not if it is refused. */
  Optional<String> play(M move) {
    // Undo takes back a move, but not the time that has been spent.
    if (!shown.isRealTime()
        && !match.isAtEnd()
        && shown.rules().play(match.state(), move).isAccepted()) {
      match.advance(Math.max(playedMillis * match.ticksPerSecond() / 1000 - match.time(), 0));
    }
    return match.play(move).refusal().map(Refusal::reason);
  }

  private Scene<S> freshScene() {
    Scene<S> fresh = track.value().withTextOnly(ports.isTextOnly());
    if (fresh.viewer() == handOver.viewer()) {
      return fresh;
    }
    // The track's cursor is at the focus of another player's view, which may be their secret.
    Scene<S> own = fresh.withViewer(handOver.viewer());
    return own.withCursor(CursorMoves.first(looks.screen(own)));
  }

  private void showTime() {
    boolean recorded = shown.isRealTime() || replay != null || match.status().isOver();
    long seconds = recorded ? match.time() / match.ticksPerSecond() : playedMillis / 1000;
    if (scene.time().toSeconds() != seconds) {
      show(scene.withTime(Duration.ofSeconds(seconds)));
    }
  }

  private boolean takesInput() {
    return !adviser.stopSolving() && !handOver.isDue();
  }

  private void act(Action<M> action) {
    Map<String, Integer> before = scene.choices();
    show(scene.with(action));
    changes += scene.choices().equals(before) ? 0 : 1;
    say(action.message());
    if (replay != null) {
      return;
    }
    if (action.ends() && !isOver()) {
      match.pause();
      end("You ended the game.", true);
    }
    action.move().ifPresent(this::playByHand);
  }

  private void playByHand(M move) {
    if (isComputerToMove()) {
      say("It is the computer's turn.");
    } else if (!isOver() || (match.status().isOver() && !shown.isRealTime())) {
      if (!match.isRunning() && !isOver()) {
        match.run(clock);
      }
      // The notice at the end says enough.
      play(move).filter(reason -> !isOver()).ifPresent(reason -> say("Refused: " + reason));
    }
  }

  private boolean settle(boolean moved) {
    if (moved && (shown.isRealTime() || (isComputerToMove() && !hasPerson()))) {
      match.pause();
    }
    return moved;
  }

  private void follow(Update<S, M> update) {
    track.follow(update);
    show(scene.withMomentOf(track.value()));
    showTime();
    update.events().stream()
        .filter(handOver::isKnownToAll)
        .forEach(event -> looks.cues(event).forEach(ports.sound()));
    if (scene.isReplay()) {
      return;
    }
    boolean forwards = update.cause() == Update.Cause.MOVE || update.cause() == Update.Cause.TICK;
    changes++;
    saves.unsaved |= forwards;
    handOver.follow();
    if (!shown.isRealTime() || !forwards) {
      adviser.forgetQuestions();
      say("");
    }
    notice = "";
    replayAt = -1;
    if (match.status().isOver()) {
      end(looks.screen(scene).notice(), forwards);
    }
  }

  private void end(String words, boolean justNow) {
    adviser.stop();
    notice = words;
    replayAt = justNow && looks.replaysAtEnd() ? clock.now() + MILLIS_BEFORE_REPLAY : -1;
  }

  private boolean isBetweenOwnTurns() {
    return isComputerToMove() && hasPerson();
  }

  private boolean hasPerson() {
    return !shown.isRealTime() && !shown.presentation().people().isEmpty();
  }
}
