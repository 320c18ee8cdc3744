package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A storage that other runs may share without any lock. Each thing has a name of its own, and a
 * match that changes is written under a new name before the old one is deleted. So the worst that
 * two runs can do at one instant is to leave two versions.
 */
public final class Shelf {
  /** A match's text, which is made only when it is needed. */
  interface Text {
    Optional<String> get() throws IOException;
  }

  private record Unwritten(Text text, @Nullable KeptName replaces) {}

  static final Comparator<KeptName> BY_STAMP =
      Comparator.comparingLong(KeptName::stamp).thenComparing(KeptName::toString);

  private final Storage storage;
  private @Nullable Storage listed;
  private final Map<String, KeptName> stored = new HashMap<>();

  // Changes wait here for as long as the storage fails.
  private final Map<KeptName, Unwritten> waiting = new LinkedHashMap<>();
  private @Nullable List<KeptName> matches;
  private String spared = "";
  private int givenUp;

  /** Uses a storage. */
  public Shelf(Storage storage) {
    this.storage = storage;
  }

  /** Returns all matches as they were last seen, with this run's changes. */
  List<KeptName> matches() {
    if (matches == null) {
      List<KeptName> all = new ArrayList<>(stored.values());
      waiting.values().forEach(each -> all.remove(each.replaces));
      all.addAll(waiting.keySet());
      matches = all;
    }
    return matches;
  }

  /** Returns a place or a stamp that comes after all others. */
  long nextStamp() {
    return matches().stream().mapToLong(KeptName::stamp).max().orElse(0) + 1;
  }

  /** Takes in what other runs have done, and returns the names of all texts. */
  Set<String> refresh() throws IOException {
    Set<String> names = listed().names().orElseThrow();
    matches = null;
    stored.keySet().retainAll(names);
    names.forEach(name -> stored.computeIfAbsent(name, any -> KeptName.parse(name).orElse(null)));
    return names;
  }

  Text textOf(KeptName match) {
    Unwritten own = waiting.get(match);
    return own == null ? () -> read(match.toString()) : own.text;
  }

  /**
   * Lists a match, in place of another if there is one, until it is {@linkplain #flush written}.
   */
  void put(KeptName match, Text text, @Nullable KeptName replaced) {
    Unwritten earlier = waiting.remove(replaced);
    waiting.put(match, new Unwritten(text, earlier == null ? replaced : earlier.replaces));
    matches = null;
  }

  /** Returns the matches that are still to be written. */
  List<KeptName> waiting() {
    return List.copyOf(waiting.keySet());
  }

  void flush(KeptName match) throws IOException {
    Unwritten unwritten = Objects.requireNonNull(waiting.get(match));
    Optional<String> text = unwritten.text.get();
    if (text.isPresent()) {
      write(match.toString(), text.get());
      stored.put(match.toString(), match);
    }
    if (unwritten.replaces != null && !unwritten.replaces.equals(match)) {
      delete(unwritten.replaces.toString());
    }
    waiting.remove(match);
    matches = null;
  }

  /** Names the match in play, which is never deleted to make room. */
  void spare(String id) {
    spared = id;
  }

  /** Returns how many matches were deleted to make room since this was last asked. */
  int takeGivenUp() {
    int count = givenUp;
    givenUp = 0;
    return count;
  }

  /** Reads a text that release 1.1 wrote, which no list of names need have. */
  String releasedText(String name) throws IOException {
    return storage.read(name).orElse("");
  }

  Optional<String> read(String name) throws IOException {
    return listed().read(name);
  }

  /** Writes any text. While there is no room, it deletes matches that are not under way. */
  void write(String name, String text) throws IOException {
    while (true) {
      try {
        listed().write(name, text);
        return;
      } catch (Storage.FullException full) {
        refresh();
        delete(
            matches().stream()
                .filter(match -> match.phase() != KeptName.Phase.PLAYING)
                .filter(match -> !match.id().equals(spared) && !waiting.containsKey(match))
                .min(BY_STAMP)
                .orElseThrow(() -> full)
                .toString());
        givenUp++;
      }
    }
  }

  void delete(String name) throws IOException {
    listed().delete(name);
    stored.remove(name);
    matches = null;
  }

  private Storage listed() throws IOException {
    if (listed == null) {
      listed = storage.names().isPresent() ? storage : new ListedStorage(storage);
    }
    return listed;
  }
}
