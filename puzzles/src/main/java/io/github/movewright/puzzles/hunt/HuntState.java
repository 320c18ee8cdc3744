package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Chance;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a {@link Hunt}: the field, every player's memory, the time and the chance to come.
 * Immutable. Its hash takes constant time, and two states of one play compare in time that follows
 * their differences.
 */
public final class HuntState {
  /** By the player's number. */
  final PatriciaTrie<Memory> memories;

  final Chance chance;
  final long nextId;

  private final HuntField field;
  private final long ticks;

  HuntState(
      HuntField field, PatriciaTrie<Memory> memories, long ticks, Chance chance, long nextId) {
    this.field = field;
    this.memories = memories;
    this.ticks = ticks;
    this.chance = chance;
    this.nextId = nextId;
  }

  /** Returns the true field, which no bot gets to see. */
  public HuntField field() {
    return field;
  }

  /** Returns the ticks since the start. */
  public long ticks() {
    return ticks;
  }

  /** Returns the human, who is player 1. */
  public HuntPlayer human() {
    return player(HuntPlayer.HUMAN_NUMBER);
  }

  /** Returns every player, dead or alive, by number. */
  public List<HuntPlayer> players() {
    return memories.list((number, memory) -> player(number.intValue()));
  }

  /**
   * Returns the player with a number.
   *
   * @throws NoSuchElementException if there is none
   */
  public HuntPlayer player(int number) {
    if (field.withId(number) instanceof HuntPlayer player) {
      return player;
    }
    throw new NoSuchElementException("there is no player " + number);
  }

  /** Returns those with the highest score. */
  List<HuntPlayer> leaders() {
    List<HuntPlayer> players = players();
    int best = players.stream().mapToInt(HuntPlayer::score).max().orElseThrow();
    return players.stream().filter(player -> player.score() == best).toList();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof HuntState that
        && ticks == that.ticks
        && nextId == that.nextId
        && chance.equals(that.chance)
        && field.equals(that.field)
        && memories.equals(that.memories);
  }

  @Override
  public int hashCode() {
    int hash = 31 * field.hashCode() + memories.hashCode();
    return 31 * (31 * hash + chance.hashCode()) + Long.hashCode(ticks);
  }

  /** Returns the time, the players and the field. */
  @Override
  public String toString() {
    return "tick " + ticks + ": " + players() + "\n" + field;
  }
}
