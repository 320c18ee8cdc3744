package io.github.movewright.control.internal;

import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The adviser's part in one match: hints, the computer's turns, and playing out a solution. */
final class AdviserPlay<S, M> {
  private static final int MILLIS_BEFORE_COMPUTER = 250;

  private final MatchPlay<S, M> play;
  private final ShownMatch<S, M> shown;
  private final Thinking.Asker<AdviceQuestion.Reply<M>> hint;
  private final Thinking.Asker<AdviceQuestion.Reply<M>> computer;
  private final Thinking.Asker<SolutionQuestion.PlayOut<M>> solver;
  private final Deque<M> solution = new ArrayDeque<>();
  private @Nullable Function<ShownMatch<S, M>, MatchPlay<S, M>> takeUp;
  private @Nullable Boolean solvable;
  private long sinceChange;
  private long askedAtTick = -1;
  private int solvedUpTo = -1;

  AdviserPlay(MatchPlay<S, M> play, Thinking thinking) {
    this.play = play;
    shown = play.shown;
    hint = thinking.asker();
    computer = thinking.asker();
    solver = thinking.asker();
  }

  boolean exists() {
    return shown.presentation().adviser().isPresent();
  }

  /** Returns whether this is a puzzle whose solution could be shown. */
  boolean solves() {
    if (solvable == null) {
      solvable = exists() && !shown.presentation().isComputer(1) && Puzzles.isPuzzle(shown);
    }
    return solvable;
  }

  /** Returns whether a hint has anything to say; in a lost puzzle, it says how far to go back. */
  boolean canHint() {
    Status status = shown.match().status();
    boolean lost = status.isOver() && !status.isSolved() && solves();
    return exists()
        && play.replay().isEmpty()
        && !play.isComputerToMove()
        && (!play.isOver() || lost);
  }

  /** Returns the position up to which the moves are a shown solution's, or -1 if none are. */
  int solvedUpTo() {
    return solvedUpTo;
  }

  boolean isSearching() {
    return hint.isBusy() || solver.isBusy();
  }

  String activity() {
    if (!solution.isEmpty()) {
      return "Showing the solution. Any key stops it.";
    }
    if (isSearching()) {
      return "Looking for " + (hint.isBusy() ? "a hint" : "the solution") + "...";
    }
    return isComputersTurn() && !shown.isRealTime() ? "The computer is thinking..." : "";
  }

  void askForHint() {
    stop();
    hint.ask(new AdviceQuestion<>(shown));
  }

  /**
   * Looks for the solution, and plays it in a fork of the match, which spares the player's moves.
   */
  void askForSolution(Function<ShownMatch<S, M>, MatchPlay<S, M>> takeUp) {
    stop();
    this.takeUp = takeUp;
    solver.ask(new SolutionQuestion<>(shown.match().status().isSolved() ? shown.forkAt(0) : shown));
  }

  /** Plays these moves one by one. Whatever follows them is no longer the player's own solution. */
  void playOut(List<M> moves) {
    solution.addAll(moves);
    solvedUpTo = shown.match().position();
  }

  void pass(long millis) {
    sinceChange += millis;
    hint.answer()
        .map(reply -> Hint.of(shown.presentation(), play.scene(), reply))
        .ifPresent(this::give);
    solver.answer().ifPresent(this::begin);
    if (!solution.isEmpty()
        && shown.match().isRunning()
        && sinceChange >= ReplayViewer.MILLIS_A_MOVE) {
      play.play(solution.remove());
      solvedUpTo = shown.match().position();
      play.saves.unsaved = false;
    }
    if (isComputersTurn()) {
      moveForComputer();
    }
  }

  /** Drops the questions about a state that the match has left. */
  void forgetQuestions() {
    hint.cancel();
    computer.cancel();
    solver.cancel();
    sinceChange = 0;
  }

  /** Returns whether a solution was being played, which has then been stopped. */
  boolean stopSolving() {
    boolean was = !solution.isEmpty();
    solution.clear();
    return was;
  }

  void stop() {
    forgetQuestions();
    stopSolving();
  }

  private boolean isComputersTurn() {
    return play.isComputerToMove() && shown.match().isRunning();
  }

  private void give(Hint<S> given) {
    play.show(given.scene());
    play.say(given.words());
  }

  private void begin(SolutionQuestion.PlayOut<M> found) {
    if (found.whyNot().isEmpty()) {
      Objects.requireNonNull(takeUp)
          .apply(shown.forkAt(found.from()))
          .adviser
          .playOut(found.moves());
    } else {
      play.say("No solution: " + found.whyNot());
    }
  }

  private void moveForComputer() {
    boolean realTime = shown.isRealTime();
    if (!computer.isBusy() && (!realTime || askedAtTick != shown.match().time())) {
      askedAtTick = shown.match().time();
      computer.ask(new AdviceQuestion<>(shown));
    }
    if (realTime || sinceChange >= MILLIS_BEFORE_COMPUTER) {
      computer.answer().ifPresent(this::playForComputer);
    }
  }

  private void playForComputer(AdviceQuestion.Reply<M> reply) {
    Optional<String> trouble =
        reply.advice().map(advice -> play.play(advice.move())).orElse(Optional.of(reply.whyNot()));
    if (trouble.isPresent() && !shown.isRealTime()) {
      shown.match().pause();
      boolean secret = shown.match().game() instanceof HiddenGame;
      play.say("The computer cannot move" + (secret ? "." : ": " + trouble.get()));
    }
  }
}
