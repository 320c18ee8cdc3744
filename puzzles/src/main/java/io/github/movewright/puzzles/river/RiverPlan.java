package io.github.movewright.puzzles.river;

import io.github.movewright.river.Bank;

/**
 * Where everything lies in a picture of a river. On a wide screen the near bank is on the left, and
 * on an upright one, such as a phone, at the bottom.
 *
 * @param isDense whether the cast is so large that the water must make room for it
 */
record RiverPlan(boolean isUpright, boolean hasIsland, boolean isDense, int slots, int seats) {
  /** A figure's place is this many times as high as it is wide, with its name. */
  private static final double WITH_NAME = 1.22;

  private static final double LARGEST_FIGURE = 116;
  private static final double SMALLEST_NAMED = 56;

  /** A point, with the size of a figure whose feet are there. */
  record Spot(double x, double y, double size) {}

  /** A rectangle. */
  record Area(double x, double y, double width, double height) {
    double middle() {
      return x + width / 2;
    }
  }

  static RiverPlan of(Roster<?> roster, boolean isUpright) {
    int slots = Math.max(roster.pageSize(), 1);
    boolean hasIsland = roster.river.banks().contains(Bank.ISLAND);
    return new RiverPlan(
        isUpright, hasIsland, slots > 24, slots, Math.min(roster.river.seats(), slots));
  }

  double width() {
    return isUpright ? 620 : 1000;
  }

  double height() {
    return isUpright ? (hasIsland ? 980 : 900) : 620;
  }

  double horizon() {
    return isDense || isUpright ? 46 : 104;
  }

  /**
   * Returns where the water begins: how far right in a wide picture, and how far down if upright.
   */
  double shore() {
    if (isUpright) {
      return hasIsland ? 275 : isDense ? 365 : 315;
    }
    return hasIsland ? (isDense ? 270 : 225) : isDense ? 365 : 280;
  }

  double otherShore() {
    return isUpright ? 900 + horizon() - shore() : width() - shore();
  }

  /** Returns where those on a bank stand. Its name is written just above. */
  Area area(Bank bank) {
    if (bank == Bank.ISLAND) {
      return isUpright
          ? new Area(44, 368, 270, 224)
          : new Area(
              shore() + 85, horizon() + 72, otherShore() - shore() - 170, isDense ? 260 : 190);
    }
    if (isUpright) {
      double top = bank == Bank.FAR ? horizon() + 30 : otherShore() + 50;
      return new Area(6, top, width() - 12, shore() - horizon() - 48);
    }
    double top = horizon() + 48;
    return new Area(bank == Bank.NEAR ? 0 : otherShore() + 24, top, shore() - 24, height() - top);
  }

  /** Returns the place of a slot on a bank, in rows that make the figures as large as can be. */
  Spot home(Bank bank, int slot) {
    Area area = area(bank);
    int columns = 1;
    // Rows of even length keep pairs together, and cost a large cast little.
    for (int more = 2; more <= slots; more += isDense ? 2 : 1) {
      boolean isWider = area.width() / more >= LARGEST_FIGURE && slots > 2 * columns;
      columns = isWider || sizeIn(area, more) > sizeIn(area, columns) ? more : columns;
    }
    double size = sizeIn(area, columns);
    int rows = (slots + columns - 1) / columns;
    double across = Math.min(area.width() / columns, 1.5 * size);
    double down = Math.min(area.height() / rows, 1.35 * size);
    int row = slot / columns;
    return new Spot(
        area.middle() + (slot % columns - (columns - 1) / 2.0) * across,
        area.y()
            + area.height() / 2
            + (row - (rows - 1) / 2.0) * down
            + size * (isNamed(size) ? 0.38 : 0.48),
        size);
  }

  /** Returns whether figures of a size have room for their names. */
  static boolean isNamed(double size) {
    return size >= SMALLEST_NAMED;
  }

  double boatWidth() {
    return isDense ? 170 : seats > 2 && !hasIsland ? 250 : 200;
  }

  /** Returns the middle of the boat's rim, when it lies at a bank. */
  Spot dock(Bank bank) {
    double size = isDense ? 60 : seats > 2 ? 76 : 88;
    double share = bank.ordinal() / 2.0;
    if (isUpright) {
      double near = otherShore() - 44;
      return new Spot(hasIsland ? 480 : 200, near + share * (shore() + 62 - near), size);
    }
    double near = shore() + boatWidth() / 2 + 4;
    return new Spot(near + share * (width() - 2 * near), hasIsland ? 500 : 370, size);
  }

  /** Returns one of so many places in the boat. */
  Spot seat(Bank bank, int seat, int places) {
    Spot dock = dock(bank);
    double apart = (boatWidth() - 56) / places;
    return new Spot(
        dock.x() + (seat - (places - 1) / 2.0) * apart, dock.y() + dock.size() * 0.1, dock.size());
  }

  /** Returns the button that sends the boat to a bank. Without an island it never moves. */
  Area button(Bank to) {
    if (!hasIsland) {
      return isUpright ? new Area(386, 438, 210, 68) : new Area(400, 500, 200, 54);
    }
    double width = isUpright ? 200 : (otherShore() - shore() - 60) / 3;
    return isUpright
        ? new Area(5 + to.ordinal() * (width + 5), 914, width, 60)
        : new Area(shore() + 20 + to.ordinal() * (width + 10), 568, width, 46);
  }

  Area pager() {
    return isUpright ? new Area(410, 4, 200, 38) : new Area(410, 2, 180, 38);
  }

  private double sizeIn(Area area, int columns) {
    int rows = (slots + columns - 1) / columns;
    double named = Math.min(area.width() / columns, area.height() / rows / WITH_NAME);
    double bare = Math.min(area.width() / columns / 0.74, area.height() / rows);
    return isNamed(named)
        ? Math.min(named, slots > 3 ? LARGEST_FIGURE : 1.4 * LARGEST_FIGURE)
        : Math.min(bare, SMALLEST_NAMED - 1);
  }
}
