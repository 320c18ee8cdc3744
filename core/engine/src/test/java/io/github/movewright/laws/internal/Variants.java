package io.github.movewright.laws.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.internal.Stairs.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/** The stairs with each of the opt-ins, and with other kinds of state. */
final class Variants {
  private Variants() {}

  /** Each tick carries the climber down a step. */
  static class Escalator extends Stairs implements RealTimeGame<Integer, Move> {
    @Override
    public int ticksPerSecond() {
      return 4;
    }

    @Override
    public Step.Accepted<Integer> tick(Integer height) {
      return Step.to(height == TOP ? TOP : Math.max(0, height - 1));
    }
  }

  static class Notated extends Stairs implements NotatedGame<Integer, Move> {
    @Override
    public String id() {
      return "stairs";
    }

    @Override
    public String format(Move move) {
      return move.name();
    }

    @Override
    public Move parse(String text) {
      return Move.valueOf(text);
    }
  }

  static class Packed extends Stairs implements PackedGame<Integer, Move>, Packing<Integer, Move> {
    @Override
    public Optional<Packing<Integer, Move>> packing() {
      return Optional.of(this);
    }

    @Override
    public long pack(Integer height) {
      return height;
    }

    @Override
    public Integer unpack(long height) {
      return (int) height;
    }

    @Override
    public void successors(long height, ObjLongConsumer<Move> next) {
      moves((int) height).forEach(move -> next.accept(move, height + move.rise));
    }

    @Override
    public boolean isSolved(long height) {
      return height == TOP;
    }
  }

  /** The stairs with the height kept in some other type. */
  abstract static class Boxed<S> implements Game<S, Move> {
    private final Stairs stairs = new Stairs();

    abstract S box(int height);

    abstract int heightOf(S state);

    @Override
    public S start() {
      return box(0);
    }

    @Override
    public List<Move> moves(S state) {
      return stairs.moves(heightOf(state));
    }

    @Override
    public Step<S> play(S state, Move move) {
      return stairs.play(heightOf(state), move).map(this::box);
    }

    @Override
    public Status status(S state) {
      return stairs.status(heightOf(state));
    }
  }
}
