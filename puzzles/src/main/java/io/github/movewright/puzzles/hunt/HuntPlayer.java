package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import org.jspecify.annotations.Nullable;

/** The human or a bot, as it was at one moment. Its {@link #kind} tells which, and who is evil. */
public final class HuntPlayer extends Element {
  static final int HUMAN_NUMBER = 1;

  private final String name;
  private final int health;
  private final int score;

  HuntPlayer(Element body, String name, int health, int score) {
    super(body.id, body.since, body.kind(), body.size(), body.cell());
    this.name = name;
    this.health = health;
    this.score = score;
  }

  /** Returns 1 for the human, and from 2 up for the bots, in the reading order of their starts. */
  public int number() {
    return Math.toIntExact(id);
  }

  /** Returns the setting {@code name} for the human, and {@code bot 2} and so on for the bots. */
  public String name() {
    return name;
  }

  /** Returns the health, which is never below 0. */
  public int health() {
    return health;
  }

  /** Returns the points so far. */
  public int score() {
    return score;
  }

  /** Returns whether it has health left. The dead take up room, and neither move nor hurt. */
  public boolean isAlive() {
    return health > 0;
  }

  @Override
  HuntPlayer on(Cell target) {
    return new HuntPlayer(super.on(target), name, health, score);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof HuntPlayer that
        && super.equals(that)
        && name.equals(that.name)
        && health == that.health
        && score == that.score;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * super.hashCode() + health) + score;
  }

  /** Returns its name, cell and figures, as in {@code bot 2 at 3,1 (score 50, health 90)}. */
  @Override
  public String toString() {
    return name + " at " + cell() + " (score " + score + ", health " + health + ")";
  }
}
