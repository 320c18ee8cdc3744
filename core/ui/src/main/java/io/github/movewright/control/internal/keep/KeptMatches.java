package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.keep.KeptName.Phase;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.view.internal.TextHash;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names of the kept matches, for cards, addresses, Undo and Redo. They are indexed, so that a
 * move or a frame takes no longer as matches pile up.
 */
public final class KeptMatches {
  static final Comparator<KeptName> BY_STAMP =
      Comparator.comparingLong(KeptName::stamp).thenComparing(KeptName::toString);
  private static final Comparator<KeptName> BY_PLACE =
      Comparator.comparingLong(KeptName::place).thenComparing(KeptName::toString);
  private static final int LONGEST_ID = 24;

  private final LevelKeys levels;
  private final Map<String, NavigableSet<KeptName>> bySlot = new HashMap<>();
  private final Map<String, List<KeptName>> byId = new HashMap<>();
  private final Set<String> unreadable = new HashSet<>();
  private long lastStamp;

  /** Starts with none. */
  public KeptMatches(LevelKeys levels) {
    this.levels = levels;
  }

  /**
   * Passes over a match for the rest of this run, as it belongs to another program's game with the
   * same id, say. It stays in the storage.
   */
  public void passOver(KeptName match) {
    unreadable.add(match.revision());
    remove(sameRevision(match));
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

  /**
   * Returns the match of a game or level that was last in play.
   *
   * @param link the link that it must have begun by, if any
   */
  public Optional<KeptName> latest(Playable game, int level, Optional<Link> link) {
    String address = link.map(each -> each.digest(game)).orElse("");
    Optional<String> id = link.flatMap(Link::keptId);
    List<KeptName> alike =
        in(slotOf(game, level)).stream()
            .filter(match -> match.address().contains(address))
            .toList();
    // Another's hidden seed names no match here, and then any that is unfinished will do.
    return alike.stream()
        .filter(match -> id.isEmpty() || id.get().equals(match.id()))
        .max(BY_STAMP)
        .or(() -> alike.stream().filter(match -> match.phase() != Phase.OVER).max(BY_STAMP));
  }

  void add(KeptName match) {
    lastStamp = Math.max(lastStamp, match.stamp());
    // Two runs may have moved one revision at the same instant, and then the later name counts.
    KeptName twin = sameRevision(match);
    boolean isLatest = twin == null || BY_STAMP.compare(match, twin) > 0;
    if (isLatest && !unreadable.contains(match.revision())) {
      remove(twin);
      in(match.slot()).add(match);
      versionsOf(match).add(match);
    }
  }

  void remove(@Nullable KeptName match) {
    if (match != null) {
      in(match.slot()).remove(match);
      versionsOf(match).remove(match);
    }
  }

  void clear() {
    bySlot.clear();
    byId.clear();
  }

  /** Returns a place or a stamp that comes after all others. */
  long nextStamp() {
    return lastStamp + 1;
  }

  /** Returns the match of a slot before one, for a step of -1, or after it, for 1. */
  Optional<KeptName> beside(KeptName match, int step) {
    NavigableSet<KeptName> all = in(match.slot());
    return asListed(match).map(now -> step < 0 ? all.lower(now) : all.higher(now));
  }

  /** Returns the name that a match has now, or else what another run has made of it. */
  Optional<KeptName> asListed(KeptName match) {
    return Optional.ofNullable(sameRevision(match))
        .or(() -> versionsOf(match).stream().max(BY_PLACE));
  }

  /** Returns the name that this very revision has now, if it is still kept. */
  @Nullable KeptName sameRevision(KeptName match) {
    return versionsOf(match).stream()
        .filter(each -> each.revision().equals(match.revision()))
        .findFirst()
        .orElse(null);
  }

  /** Returns the other versions of a match, which other runs have made, the earliest first. */
  List<KeptName> rivalsOf(KeptName match) {
    return versionsOf(match).stream()
        .filter(each -> !each.revision().equals(match.revision()))
        .sorted(BY_PLACE)
        .toList();
  }

  boolean isLast(KeptName match) {
    return in(match.slot()).higher(match) == null;
  }

  Optional<KeptName> lastInPlay(String slot) {
    return in(slot).stream().max(BY_STAMP);
  }

  /** Returns the slot of a game or a level. A level's begins with its pack's. */
  String slotOf(Playable game, int level) {
    String plain = game.id().replaceAll("[^A-Za-z0-9]", "-");
    return plain.substring(0, Math.min(plain.length(), LONGEST_ID))
        + ("-" + TextHash.of(game.id()).substring(8) + levels.of(game, level));
  }

  private NavigableSet<KeptName> in(String slot) {
    return bySlot.computeIfAbsent(slot, any -> new TreeSet<>(BY_PLACE));
  }

  private List<KeptName> versionsOf(KeptName match) {
    return byId.computeIfAbsent(match.id(), any -> new ArrayList<>());
  }

  private Stream<String> slotsUnderWay(String start) {
    return bySlot.keySet().stream()
        .filter(slot -> slot.startsWith(start))
        .filter(slot -> lastInPlay(slot).filter(last -> last.phase() == Phase.PLAYING).isPresent());
  }
}
