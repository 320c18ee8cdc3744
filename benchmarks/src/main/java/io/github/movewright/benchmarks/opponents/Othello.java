package io.github.movewright.benchmarks.opponents;

import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * Othello, scored by the margin in discs. A square is 8 times its row plus its column, and a set of
 * squares has a bit for each. A player with no move is skipped.
 */
final class Othello implements ScoredGame<Othello.Discs, Integer> {
  private static final int SIDE = 8;

  /** The discs of the player whose turn it is, and the other's. */
  record Discs(long own, long other, int player) {
    int emptySquares() {
      return Long.bitCount(~(own | other));
    }

    Discs passed() {
      return new Discs(/* own= */ other, /* other= */ own, 3 - player);
    }
  }

  @Override
  public Discs start() {
    return new Discs(1L << 28 | 1L << 35, 1L << 27 | 1L << 36, 1);
  }

  @Override
  public List<Integer> moves(Discs discs) {
    List<Integer> moves = new ArrayList<>();
    for (long empty = ~(discs.own() | discs.other()); empty != 0; empty &= empty - 1) {
      int square = Long.numberOfTrailingZeros(empty);
      if (flips(discs, square) != 0) {
        moves.add(square);
      }
    }
    return moves;
  }

  @Override
  public Step<Discs> play(Discs discs, Integer square) {
    boolean isEmpty =
        square >= 0 && square < Long.SIZE && ((discs.own() | discs.other()) >>> square & 1) == 0;
    long flips = isEmpty ? flips(discs, square) : 0;
    if (flips == 0) {
      return Step.refused("a disc goes on an empty square from which it turns others");
    }
    Discs after =
        new Discs(discs.own() | flips | 1L << square, discs.other() & ~flips, discs.player());
    return Step.to(moves(after.passed()).isEmpty() ? after : after.passed());
  }

  @Override
  public Status status(Discs discs) {
    if (!moves(discs).isEmpty()) {
      return Status.turnOf(discs.player());
    }
    double margin = score(discs, 1);
    return margin == 0 ? Status.drawn() : Status.wonBy(margin > 0 ? 1 : 2);
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public double score(Discs end, int player) {
    int margin = Long.bitCount(end.own()) - Long.bitCount(end.other());
    return player == end.player() ? margin : -margin;
  }

  private static long flips(Discs discs, int square) {
    long flips = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        long run = 0;
        int steps = 1;
        while ((discs.other() & squareAt(square, dx * steps, dy * steps)) != 0) {
          run |= squareAt(square, dx * steps, dy * steps);
          steps++;
        }
        flips |= (discs.own() & squareAt(square, dx * steps, dy * steps)) != 0 ? run : 0;
      }
    }
    return flips;
  }

  /** Returns the set of the square that lies so far from another, which is empty off the board. */
  private static long squareAt(int from, int dx, int dy) {
    int x = from % SIDE + dx;
    int y = from / SIDE + dy;
    return x < 0 || x >= SIDE || y < 0 || y >= SIDE ? 0 : 1L << (y * SIDE + x);
  }
}
