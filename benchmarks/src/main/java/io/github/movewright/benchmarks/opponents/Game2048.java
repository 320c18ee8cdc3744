package io.github.movewright.benchmarks.opponents;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * 2048, which is solved by the first tile of that value. The score is the sum of the tiles, and as
 * much again for solving it. A board is sixteen exponents of four bits each, a row at a time.
 */
record Game2048(long seed)
    implements ChanceGame<Game2048.Tiles, Direction>, ScoredGame<Game2048.Tiles, Direction> {
  private static final int GOAL = 11;
  private static final long LOW_BITS = 0x1111111111111111L;
  private static final Direction[] WAYS = Direction.values();
  private static final char[] SLID_LEFT = new char[1 << 16];
  private static final char[] SLID_RIGHT = new char[1 << 16];

  /** Each set of directions, by a bit for each. */
  private static final List<List<Direction>> MOVES =
      IntStream.range(0, 16)
          .mapToObj(
              set -> Arrays.stream(WAYS).filter(way -> (set >> way.ordinal() & 1) != 0).toList())
          .toList();

  static {
    for (int row = 0; row < SLID_LEFT.length; row++) {
      SLID_LEFT[row] = (char) slideRow(row);
      SLID_RIGHT[row] = (char) mirrored(slideRow(mirrored(row)));
    }
  }

  record Tiles(long board, Chance chance) {}

  @Override
  public Tiles start() {
    Dice dice = Chance.seeded(seed).dice();
    return new Tiles(spawn(spawn(0, dice), dice), dice.rest());
  }

  @Override
  public List<Direction> moves(Tiles tiles) {
    return MOVES.get(isSolved(tiles.board()) ? 0 : openWays(tiles.board()));
  }

  @Override
  public Step<Tiles> play(Tiles tiles, Direction way) {
    long slid = slide(tiles.board(), way);
    if (slid == tiles.board() || isSolved(tiles.board())) {
      return Step.refused("nothing slides that way, or the game is over");
    }
    Dice dice = tiles.chance().dice();
    return Step.to(new Tiles(spawn(slid, dice), dice.rest()));
  }

  @Override
  public Status status(Tiles tiles) {
    if (isSolved(tiles.board())) {
      return Status.solved();
    }
    boolean stuck = zeros(tiles.board()) == 0 && openWays(tiles.board()) == 0;
    return stuck ? Status.lost() : Status.playing();
  }

  @Override
  public Tiles withChance(Tiles tiles, Chance chance) {
    return new Tiles(tiles.board(), chance);
  }

  @Override
  public int players() {
    return 1;
  }

  @Override
  public double score(Tiles end, int player) {
    int sum = 0;
    for (long rest = end.board(); rest != 0; rest >>>= 4) {
      sum += (1 << (rest & 15)) & ~1;
    }
    return isSolved(end.board()) ? 2 * sum : sum;
  }

  private static boolean isSolved(long board) {
    return zeros(board ^ (GOAL * LOW_BITS)) != 0;
  }

  /** Returns the lowest bit of each cell that holds 0. */
  private static long zeros(long board) {
    return ~(board | board >>> 1 | board >>> 2 | board >>> 3) & LOW_BITS;
  }

  private static long spawn(long board, Dice dice) {
    long empty = zeros(board);
    for (int skipped = dice.below(Long.bitCount(empty)); skipped > 0; skipped--) {
      empty &= empty - 1;
    }
    return board | Long.lowestOneBit(empty) * (dice.below(10) == 0 ? 2 : 1);
  }

  private static int openWays(long board) {
    int set = 0;
    for (Direction way : WAYS) {
      set |= slide(board, way) == board ? 0 : 1 << way.ordinal();
    }
    return set;
  }

  private static long slide(long board, Direction way) {
    return switch (way) {
      case LEFT -> slideRows(board, SLID_LEFT);
      case RIGHT -> slideRows(board, SLID_RIGHT);
      case UP -> transposed(slideRows(transposed(board), SLID_LEFT));
      case DOWN -> transposed(slideRows(transposed(board), SLID_RIGHT));
    };
  }

  private static long slideRows(long board, char[] slid) {
    long result = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 16) {
      result |= (long) slid[(int) (board >>> shift) & 0xFFFF] << shift;
    }
    return result;
  }

  // Transposes each block of two by two cells, and then the blocks.
  private static long transposed(long board) {
    long cells = (board ^ board >>> 12) & 0x0000F0F00000F0F0L;
    long half = board ^ cells ^ cells << 12;
    long blocks = (half ^ half >>> 24) & 0x00000000FF00FF00L;
    return half ^ blocks ^ blocks << 24;
  }

  private static int slideRow(int row) {
    int result = 0;
    int filled = 0;
    int mergeable = 0;
    for (int rest = row; rest != 0; rest >>= 4) {
      int tile = rest & 15;
      if (tile != 0 && tile == mergeable) {
        result += 1 << (4 * (filled - 1));
        mergeable = 0;
      } else if (tile != 0) {
        result |= tile << (4 * filled++);
        mergeable = tile;
      }
    }
    return result;
  }

  private static int mirrored(int row) {
    return (row >> 12 & 0xF) | (row >> 4 & 0xF0) | (row << 4 & 0xF00) | (row << 12 & 0xF000);
  }
}
