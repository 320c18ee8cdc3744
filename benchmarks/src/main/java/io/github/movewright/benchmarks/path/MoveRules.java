package io.github.movewright.benchmarks.path;

import io.github.movewright.path.Corners;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;

/** How a walker moves, in a form that both our pathfinder and the peers' graphs are built from. */
enum MoveRules {
  FOUR_WAY(Movement.FOUR_WAY),
  EIGHT_WAY(Movement.EIGHT_WAY),
  KING_MOVES(Movement.KING),
  HEXAGONS(Movement.HEX),
  /** Eight-way, with one open cell beside a diagonal. */
  CUT_CORNERS(Movement.EIGHT_WAY),
  /** Eight-way, with a ledge that cannot be climbed along half of every sixteenth row. */
  LEDGES(Movement.EIGHT_WAY);

  private static final float DIAGONAL = (float) Math.sqrt(2);

  private final Movement movement;

  MoveRules(Movement movement) {
    this.movement = movement;
  }

  Pathfinder on(Terrain terrain) {
    Pathfinder paths = Pathfinder.of(terrain, movement);
    return switch (this) {
      case CUT_CORNERS -> paths.withCorners(Corners.ONE_OPEN);
      case LEDGES -> paths.withSteps((from, to) -> !climbs(from.x(), from.y(), to.y() - from.y()));
      default -> paths;
    };
  }

  /** Returns whether a step between two open cells is legal, with so many open cells beside it. */
  boolean allow(int x, int y, int dx, int dy, int openSides) {
    boolean straight = dx == 0 || dy == 0;
    return switch (this) {
      case FOUR_WAY -> straight;
      case HEXAGONS -> dx != dy;
      case CUT_CORNERS -> straight || openSides > 0;
      case LEDGES -> (straight || openSides == 2) && !climbs(x, y, dy);
      default -> straight || openSides == 2;
    };
  }

  /** Returns the distance in the open, in the floats that the peers use. */
  float distance(int dx, int dy) {
    int across = Math.abs(dx);
    int down = Math.abs(dy);
    return switch (movement) {
      case FOUR_WAY -> across + down;
      case KING -> Math.max(across, down);
      case HEX -> Math.max(Math.max(across, down), Math.abs(dx + dy));
      default -> Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
    };
  }

  private static boolean climbs(int x, int y, int dy) {
    return y % 16 == 5 && x % 8 < 4 && dy < 0;
  }
}
