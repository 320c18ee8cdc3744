package io.github.movewright.puzzles.tetromino;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A field's live pieces, immutable. A piece's id is its index. */
final class LivePieces {
  static final LivePieces NONE = new LivePieces(new Piece[0]);
  static final int NOBODY = -1;

  private final Piece[] pieces;

  private LivePieces(Piece[] pieces) {
    this.pieces = pieces;
  }

  int count() {
    return pieces.length;
  }

  boolean has(int id) {
    return id >= 0 && id < pieces.length;
  }

  Piece get(int id) {
    return pieces[id];
  }

  List<Piece> asList() {
    return List.of(pieces);
  }

  /** Replaces a piece, or adds one if the id is the count. */
  LivePieces with(int id, Piece piece) {
    Piece[] changed = new Piece[Math.max(pieces.length, id + 1)];
    for (int other = 0; other < changed.length; other++) {
      changed[other] = other == id ? piece : pieces[other];
    }
    return new LivePieces(changed);
  }

  LivePieces without(int id) {
    Piece[] rest = new Piece[pieces.length - 1];
    Arrays.setAll(rest, index -> pieces[index < id ? index : index + 1]);
    return new LivePieces(rest);
  }

  LivePieces map(UnaryOperator<Piece> change) {
    Piece[] changed = new Piece[pieces.length];
    Arrays.setAll(changed, id -> change.apply(pieces[id]));
    return new LivePieces(changed);
  }

  /** Returns the id of the piece that covers a cell, or {@link #NOBODY}. */
  int ownerOf(int x, int y) {
    for (int id = 0; id < pieces.length; id++) {
      if (pieces[id].covers(x, y)) {
        return id;
      }
    }
    return NOBODY;
  }

  /**
   * Returns how many rows a piece can fall before it meets one of the others: negative if it
   * overlaps one already, and {@code Integer.MAX_VALUE} if none is beneath it.
   */
  int fall(Piece piece, int ownId) {
    int rows = Integer.MAX_VALUE;
    for (int id = 0; id < pieces.length; id++) {
      if (id != ownId) {
        rows = Math.min(rows, gap(piece, pieces[id]));
      }
    }
    return rows;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LivePieces that && Arrays.equals(pieces, that.pieces);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(pieces);
  }

  private static int gap(Piece upper, Piece lower) {
    int gap = Integer.MAX_VALUE;
    int dx = lower.position().x() - upper.position().x();
    int dy = lower.position().y() - upper.position().y();
    for (int ours = 0; ours < PieceShape.CELLS && Math.abs(dx) < PieceShape.CELLS; ours++) {
      for (int theirs = 0; theirs < PieceShape.CELLS; theirs++) {
        int below = dy + lower.shape().y(theirs) - upper.shape().y(ours);
        if (below >= 0 && dx + lower.shape().x(theirs) == upper.shape().x(ours)) {
          gap = Math.min(gap, below - 1);
        }
      }
    }
    return gap;
  }
}
