package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Link;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds kept matches, by their ids: for a card, for an address, and for Undo and Redo. */
public final class KeptMatches {
  private final Shelf shelf;
  private final LevelKeys levels;
  private final Set<String> unreadable = new HashSet<>();

  /** Looks on a shelf. */
  public KeptMatches(Shelf shelf, LevelKeys levels) {
    this.shelf = shelf;
    this.levels = levels;
  }

  /** Takes in what other runs have kept. */
  public void refresh() {
    try {
      shelf.refresh();
    } catch (IOException unreadableIndex) {
      // What was last seen serves. Keeping the next match fails too, and the player is told then.
    }
  }

  /** Passes over a match for the rest of this run. It stays in the storage. */
  public void passOver(String id) {
    unreadable.add(id);
  }

  /** Returns whether a level is under way; with level 0, the game or any level of the pack. */
  public boolean isUnderWay(Playable game, int level) {
    String slot = slotOf(game, level);
    return (level == 0 ? shelf.index().entries() : in(slot))
        .stream()
            .filter(entry -> entry.slot().startsWith(slot) && !unreadable.contains(entry.id()))
            .anyMatch(entry -> entry.current() && entry.phase() == ShelfIndex.Phase.UNDER_WAY);
  }

  /**
   * Returns the match that a game or level opens with. If the current one has been passed over, as
   * it belongs to another program's game with the same id, say, then that is the latest.
   */
  public Optional<String> current(Playable game, int level, boolean evenIfFinished) {
    return in(slotOf(game, level)).stream()
        .reduce(KeptMatches::preferred)
        .filter(entry -> evenIfFinished || entry.phase() != ShelfIndex.Phase.FINISHED)
        .map(ShelfIndex.Entry::id);
  }

  /** Returns the match that began as a link says: the current one, or else the latest. */
  public Optional<String> at(Playable game, Link link, boolean evenIfFinished) {
    String address = link.digest(game);
    return in(slotOf(game, 0)).stream()
        .filter(entry -> entry.address().contains(address))
        .reduce(KeptMatches::preferred)
        .filter(entry -> evenIfFinished || entry.phase() != ShelfIndex.Phase.FINISHED)
        .map(ShelfIndex.Entry::id);
  }

  /** Returns the match of a slot before one, for a step of -1, or after it, for 1. */
  Optional<String> beside(String slot, String id, int step) {
    List<String> ids = in(slot).stream().map(ShelfIndex.Entry::id).toList();
    int place = ids.indexOf(id) + step;
    return ids.contains(id) && place >= 0 && place < ids.size()
        ? Optional.of(ids.get(place))
        : Optional.empty();
  }

  /**
   * Returns the name under which all matches of one game or level are listed. A level's begins with
   * its pack's.
   */
  String slotOf(Playable game, int level) {
    return Link.encode(game.id()) + "/" + levels.of(game, level);
  }

  private static ShelfIndex.Entry preferred(ShelfIndex.Entry earlier, ShelfIndex.Entry later) {
    return earlier.current() ? earlier : later;
  }

  private List<ShelfIndex.Entry> in(String slot) {
    return shelf.index().in(slot).stream()
        .filter(entry -> !unreadable.contains(entry.id()))
        .toList();
  }
}
