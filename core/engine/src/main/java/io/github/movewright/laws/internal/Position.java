package io.github.movewright.laws.internal;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A state, the way to it one move or tick at a time, and what the rules first said about it. */
final class Position<S, M> {
  final Game<S, M> game;
  final S state;
  final int depth;
  final @Nullable Arrival<S, M> arrival;

  private final int fingerprint;
  private @Nullable List<M> moves;
  private List<M> lastListed = List.of();
  private @Nullable Status status;

  /** The last step on the way: a move or a single tick. */
  record Arrival<S, M>(Position<S, M> from, MoveOrWait<M> action, Step.Accepted<S> step) {}

  private Position(Game<S, M> game, S state, @Nullable Arrival<S, M> arrival) {
    this.game = game;
    this.state = state;
    this.arrival = arrival;
    this.depth = arrival == null ? 0 : arrival.from.depth + 1;
    this.fingerprint = DeepValues.strictFingerprint(state);
  }

  static <S, M> Position<S, M> startOf(Game<S, M> game) {
    return new Position<>(
        game, Objects.requireNonNull(game.start(), "start() returned null"), null);
  }

  /** Returns a position for a state that play did not lead to, to ask the rules about it. */
  Position<S, M> withState(S other) {
    return new Position<>(game, other, null);
  }

  /** Returns the position after a listed move or a single tick. */
  Position<S, M> after(MoveOrWait<M> action) {
    Step.Accepted<S> step = askAccepted(action);
    return new Position<>(game, step.state(), new Arrival<>(this, action, step));
  }

  /** Returns the positions from the start to here. */
  List<Position<S, M>> trail() {
    List<Position<S, M>> trail = new ArrayList<>(List.of(this));
    for (Arrival<S, M> last = arrival; last != null; last = last.from.arrival) {
      trail.add(last.from);
    }
    Collections.reverse(trail);
    return trail;
  }

  boolean hasChanged() {
    return DeepValues.strictFingerprint(state) != fingerprint;
  }

  void requireUnchangedBy(Supplier<String> call) {
    if (hasChanged()) {
      throw Law.IMMUTABILITY.broken(call.get() + " changed the state into " + Likeness.text(state));
    }
  }

  String name() {
    return depth == 0 ? "the start" : "the state after " + counted(depth, "step");
  }

  boolean hasTicks() {
    return game instanceof RealTimeGame;
  }

  List<M> moves() {
    if (moves == null) {
      moves = askMoves();
    }
    return moves;
  }

  Status status() {
    if (status == null) {
      status = askStatus();
    }
    return status;
  }

  // The methods above remember an answer; those below ask the rules every time.

  List<M> askMoves() {
    return ask(
        () -> "moves(state)",
        () -> {
          List<M> listed = game.moves(state);
          if (listed == null) {
            return null;
          }
          // Other checks see to it that play repeats itself, so its candidates are played once.
          lastListed = LegalMoves.askTheSame(lastListed, listed) ? lastListed : listed;
          return List.copyOf(LegalMoves.read(lastListed));
        });
  }

  Status askStatus() {
    return ask(() -> "status(state)", () -> game.status(state));
  }

  Step<S> askStep(MoveOrWait<M> action) {
    M move = action.move();
    return ask(
        action::call,
        () -> move == null ? ((RealTimeGame<S, M>) game).tick(state) : game.play(state, move));
  }

  Step.Accepted<S> askAccepted(MoveOrWait<M> listed) {
    Step<S> step = askStep(listed);
    if (step instanceof Step.Accepted<S> accepted) {
      return accepted;
    }
    throw Law.LISTED_MOVES.broken(
        "moves(state) lists " + listed + ", but playing it gives " + Likeness.text(step));
  }

  /** Calls a rule, and reports an exception or a null as a broken law. */
  static <T> T ask(Supplier<String> call, Supplier<@Nullable T> rule) {
    T answer;
    try {
      answer = rule.get();
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      throw Law.NO_EXCEPTIONS.broken(call.get() + " threw " + thrown, thrown);
    }
    if (answer == null) {
      throw Law.NO_EXCEPTIONS.broken(call.get() + " returned null");
    }
    return answer;
  }
}
