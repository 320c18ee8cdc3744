package io.github.movewright.control.internal.play;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.control.internal.think.MatchQuestion;
import io.github.movewright.control.internal.think.MatchQuestion.Topic;
import io.github.movewright.control.internal.think.Reply;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.game.Refusal;
import io.github.movewright.match.Match;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The adviser's part in one match: hints, the computer's turns, and playing out a solution. */
public final class AdviserPlay<S, M> {
  private static final int MILLIS_BEFORE_COMPUTER = 250;

  private final Stage<S, M> stage;
  private final Play<S, M> play;
  private final Thinking.Asker<Reply<M>> asker;
  private final Deque<M> solution = new ArrayDeque<>();
  private Topic topic = Topic.HINT;
  private @Nullable Boolean solvable;
  private long sinceChange;
  private String standingHint = "";
  private long askedAtTick = -1;

  AdviserPlay(Stage<S, M> stage, Thinking thinking) {
    this.stage = stage;
    play = stage.play;
    asker = thinking.asker();
  }

  /** Returns whether the game has an adviser. */
  public boolean exists() {
    return play.presentation().adviser().isPresent();
  }

  /** Returns whether this is a puzzle whose solution could be shown. */
  public boolean solves() {
    if (solvable == null) {
      solvable = exists() && !play.presentation().isComputer(1) && Puzzles.isPuzzle(play);
    }
    return solvable;
  }

  /** Returns whether the player is waiting for a hint or the solution. */
  public boolean isSearching() {
    return asker.isBusy() && topic != Topic.MOVE;
  }

  /** Looks for a hint. */
  public void askForHint() {
    stop();
    ask(Topic.HINT, play);
  }

  /** Looks for the solution; of a puzzle that is solved, from its start. */
  public void askForSolution() {
    stop();
    ask(Topic.SOLUTION, play.match().status().isWinFor(1) ? Plays.forkAt(play, 0) : play);
  }

  /** Stops all searching, and any solution that is being shown. */
  public void stop() {
    forgetQuestion();
    stopSolving();
  }

  /**
   * Returns the last hint, which stays while the player looks around. Against a clock it soon goes
   * stale.
   */
  String standingHint() {
    return Plays.isRealTime(play) ? "" : standingHint;
  }

  String activity() {
    if (!solution.isEmpty()) {
      return "Showing the solution. Make a move to stop it.";
    }
    String sought = topic == Topic.HINT ? "a hint" : "the solution";
    return isSearching() ? "Looking for " + sought + "..." : "";
  }

  /** Lets time pass, acts on what has been found, and returns anything to tell the player. */
  Optional<String> pass(long millis, boolean isComputersTurn) {
    sinceChange += millis;
    Match<S, M> match = play.match();
    if (match.isRunning() && isComputersTurn) {
      return computersMove().flatMap(this::playForComputer);
    }
    if (match.isRunning() && !solution.isEmpty() && sinceChange >= ReplayViewer.MILLIS_A_MOVE) {
      Tags.SOLUTION.set(match, match.position() + 1);
      match.play(solution.remove());
    }
    Optional<Hint<S>> given = answer(Topic.HINT).map(reply -> Hint.of(play, stage.scene(), reply));
    given.map(Hint::scene).ifPresent(stage::showHint);
    given.ifPresent(shown -> standingHint = shown.words());
    return given.map(Hint::words);
  }

  /** Returns the answer once, if it is ready and is about this. */
  Optional<Reply<M>> answer(Topic wanted) {
    return topic == wanted ? asker.answer() : Optional.empty();
  }

  /** Plays these moves one by one. */
  void playOut(List<M> moves) {
    solution.addAll(moves);
  }

  /** Thinks for the computer, whose turn it is, and returns its answer when that is due. */
  private Optional<Reply<M>> computersMove() {
    boolean realTime = Plays.isRealTime(play);
    boolean isAsked = topic == Topic.MOVE && asker.isBusy();
    if (!isAsked && (!realTime || askedAtTick != play.match().time())) {
      askedAtTick = play.match().time();
      ask(Topic.MOVE, play);
    }
    return realTime || sinceChange >= MILLIS_BEFORE_COMPUTER
        ? answer(Topic.MOVE)
        : Optional.empty();
  }

  private Optional<String> playForComputer(Reply<M> reply) {
    Optional<String> trouble =
        reply
            .advice()
            .map(advice -> play.match().play(advice.move()).refusal().map(Refusal::reason))
            .orElse(Optional.of(reply.words()))
            .filter(any -> !Plays.isRealTime(play));
    trouble.ifPresent(any -> play.match().pause());
    return trouble.map(
        why -> "The computer cannot move" + (Secrets.mayExist(play) ? "." : ": " + why));
  }

  /** Drops the question about a state that the match has left. */
  void forgetQuestion() {
    asker.cancel();
    sinceChange = 0;
    standingHint = "";
  }

  /** Returns whether a solution was being played, which has then been stopped. */
  boolean stopSolving() {
    boolean was = !solution.isEmpty();
    solution.clear();
    return was;
  }

  private void ask(Topic next, Play<S, M> about) {
    topic = next;
    asker.ask(new MatchQuestion<>(next, about));
  }
}
