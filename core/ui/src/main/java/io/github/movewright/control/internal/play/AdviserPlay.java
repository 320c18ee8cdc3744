package io.github.movewright.control.internal.play;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.control.internal.think.AdviceQuestion;
import io.github.movewright.control.internal.think.SolutionQuestion;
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
  private final Thinking.Asker<AdviceQuestion.Reply<M>> hint;
  private final Thinking.Asker<AdviceQuestion.Reply<M>> computer;
  private final Thinking.Asker<SolutionQuestion.PlayOut<M>> solver;
  private final Deque<M> solution = new ArrayDeque<>();
  private @Nullable Boolean solvable;
  private long sinceChange;
  private String standingHint = "";
  private long askedAtTick = -1;

  AdviserPlay(Stage<S, M> stage, Thinking thinking) {
    this.stage = stage;
    play = stage.play;
    hint = thinking.asker();
    computer = thinking.asker();
    solver = thinking.asker();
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
    return hint.isBusy() || solver.isBusy();
  }

  /** Looks for a hint. */
  public void askForHint() {
    stop();
    hint.ask(new AdviceQuestion<>(play));
  }

  /** Looks for the solution; of a puzzle that is solved, from its start. */
  public void askForSolution() {
    stop();
    solver.ask(
        new SolutionQuestion<>(play.match().status().isWinFor(1) ? Plays.forkAt(play, 0) : play));
  }

  /** Stops all searching, and any solution that is being shown. */
  public void stop() {
    forgetQuestions();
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
    return isSearching()
        ? "Looking for " + (hint.isBusy() ? "a hint" : "the solution") + "..."
        : "";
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
    Optional<Hint<S>> given = hint.answer().map(reply -> Hint.of(play, stage.scene(), reply));
    given.map(Hint::scene).ifPresent(stage::showHint);
    given.ifPresent(shown -> standingHint = shown.words());
    return given.map(Hint::words);
  }

  Optional<SolutionQuestion.PlayOut<M>> foundSolution() {
    return solver.answer();
  }

  /** Plays these moves one by one. */
  void playOut(List<M> moves) {
    solution.addAll(moves);
  }

  /** Thinks for the computer, whose turn it is, and returns its answer when that is due. */
  private Optional<AdviceQuestion.Reply<M>> computersMove() {
    boolean realTime = Plays.isRealTime(play);
    if (!computer.isBusy() && (!realTime || askedAtTick != play.match().time())) {
      askedAtTick = play.match().time();
      computer.ask(new AdviceQuestion<>(play));
    }
    return realTime || sinceChange >= MILLIS_BEFORE_COMPUTER ? computer.answer() : Optional.empty();
  }

  private Optional<String> playForComputer(AdviceQuestion.Reply<M> reply) {
    Optional<String> trouble =
        reply
            .advice()
            .map(advice -> play.match().play(advice.move()).refusal().map(Refusal::reason))
            .orElse(Optional.of(reply.whyNot()))
            .filter(any -> !Plays.isRealTime(play));
    trouble.ifPresent(any -> play.match().pause());
    return trouble.map(
        why -> "The computer cannot move" + (Secrets.exist(play) ? "." : ": " + why));
  }

  /** Drops the questions about a state that the match has left. */
  void forgetQuestions() {
    hint.cancel();
    computer.cancel();
    solver.cancel();
    sinceChange = 0;
    standingHint = "";
  }

  /** Returns whether a solution was being played, which has then been stopped. */
  boolean stopSolving() {
    boolean was = !solution.isEmpty();
    solution.clear();
    return was;
  }
}
