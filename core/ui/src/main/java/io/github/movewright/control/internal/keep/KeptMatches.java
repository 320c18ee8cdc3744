package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.keep.KeptName.Phase;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds kept matches, by their revisions: for a card, for an address, and for Undo and Redo. */
public final class KeptMatches {
  private static final int LONGEST_ID = 24;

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
    } catch (IOException unlisted) {
      // What was last seen serves. Keeping the next match fails too, and the player is told then.
    }
  }

  /**
   * Passes over a match for the rest of this run, as it belongs to another program's game with the
   * same id, say. It stays in the storage.
   */
  public void passOver(String revision) {
    unreadable.add(revision);
  }

  /** Returns whether a level is under way; with level 0, the game or any level of the pack. */
  public boolean isUnderWay(Playable game, int level) {
    return slotsUnderWay(slotOf(game, level)).findAny().isPresent();
  }

  /** Returns a sentence to add to a pack's list, if a level was under way that it now lacks. */
  public String remarkOnStranded(Playable pack) {
    String start = slotOf(pack, 0);
    return slotsUnderWay(start)
            .allMatch(slot -> levels.of(pack).contains(slot.substring(start.length())))
        ? ""
        : " A level that was under way has changed or gone; its game stays stored.";
  }

  /** Returns the match that a game or level opens with. */
  public Optional<String> current(Playable game, int level, boolean evenIfFinished) {
    return toOpen(in(slotOf(game, level)), evenIfFinished);
  }

  /** Returns the match that was last in play of those that began as a link says. */
  public Optional<String> at(Playable game, Link link, boolean evenIfFinished) {
    String address = link.digest(game);
    return toOpen(
        in(slotOf(game, 0)).stream().filter(match -> match.address().contains(address)).toList(),
        evenIfFinished);
  }

  /** Returns the match of a slot before one, for a step of -1, or after it, for 1. */
  Optional<String> beside(KeptName match, int step) {
    List<KeptName> all = in(match.slot());
    return asListed(match)
        .map(now -> all.indexOf(now) + step)
        .filter(place -> place >= 0 && place < all.size())
        .map(place -> all.get(place).revision());
  }

  /** Returns the name that a match has now, or else what another run has made of it. */
  Optional<KeptName> asListed(KeptName match) {
    return in(match.slot()).stream()
        .filter(each -> each.id().equals(match.id()))
        .reduce((first, later) -> first.revision().equals(match.revision()) ? first : later);
  }

  /** Returns a slot's matches, the earliest first. */
  List<KeptName> in(String slot) {
    // Two runs may have moved one revision at the same instant.
    Map<String, KeptName> latest = new HashMap<>();
    for (KeptName match : shelf.matches()) {
      if (match.slot().equals(slot) && !unreadable.contains(match.revision())) {
        latest.merge(match.revision(), match, (a, b) -> Shelf.BY_STAMP.compare(a, b) > 0 ? a : b);
      }
    }
    return latest.values().stream()
        .sorted(Comparator.comparingLong(KeptName::place).thenComparing(KeptName::toString))
        .toList();
  }

  /** Returns the slot of a game or a level. A level's begins with its pack's. */
  String slotOf(Playable game, int level) {
    String plain = game.id().replaceAll("[^A-Za-z0-9]", "-");
    return plain.substring(0, Math.min(plain.length(), LONGEST_ID))
        + ("-" + TextHash.of(game.id()).substring(8) + levels.of(game, level));
  }

  static Optional<KeptName> lastInPlay(List<KeptName> matches) {
    return matches.stream().max(Shelf.BY_STAMP);
  }

  private static Optional<String> toOpen(List<KeptName> matches, boolean evenIfFinished) {
    return lastInPlay(matches)
        .filter(match -> evenIfFinished || match.phase() != Phase.OVER)
        .map(KeptName::revision);
  }

  private Stream<String> slotsUnderWay(String start) {
    return shelf.matches().stream()
        .filter(match -> match.phase() == Phase.PLAYING && match.slot().startsWith(start))
        .map(KeptName::slot)
        .distinct()
        .filter(slot -> lastInPlay(in(slot)).filter(m -> m.phase() == Phase.PLAYING).isPresent());
  }
}
