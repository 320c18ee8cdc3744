package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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

  private final Storage storage;
  private final KeptMatches matches;
  private final String run = KeptName.randomWord();
  private @Nullable Storage listed;
  private final Map<String, KeptName> stored = new HashMap<>();

  // Changes wait here for as long as the storage fails.
  private final Map<KeptName, Unwritten> waiting = new LinkedHashMap<>();
  private String spared = "";
  private int givenUp;

  /** Uses a storage, and keeps an index of its matches up to date, with this run's changes. */
  public Shelf(Storage storage, KeptMatches matches) {
    this.storage = storage;
    this.matches = matches;
  }

  /** Takes in what other runs have done, if it can. */
  public void refresh() {
    try {
      names();
    } catch (IOException unlisted) {
      // What was last seen serves. Keeping the next match fails too, and the player is told then.
    }
  }

  /** Takes in what other runs have done, and returns the names of all texts. */
  Set<String> names() throws IOException {
    Set<String> names = listed().names().orElseThrow();
    stored.keySet().retainAll(names);
    names.forEach(name -> stored.computeIfAbsent(name, any -> KeptName.parse(name).orElse(null)));
    matches.clear();
    stored.values().forEach(matches::add);
    waiting.values().forEach(each -> matches.remove(each.replaces));
    waiting.keySet().forEach(matches::add);
    return names;
  }

  /**
   * Gets ready to write in a slot. Listing all names is too slow for each move, so a run signs the
   * slot, and lists them only if another has signed it since. Nobody waits for a signature.
   */
  void sign(String slot) throws IOException {
    String name = slot + ".writer";
    if (!read(name).equals(Optional.of(run))) {
      try {
        write(name, run);
      } finally {
        names();
      }
    }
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
    matches.remove(replaced);
    matches.add(match);
  }

  /** Returns the matches that are still to be written. */
  List<KeptName> waiting() {
    return List.copyOf(waiting.keySet());
  }

  void flush(KeptName match) throws IOException {
    Unwritten unwritten = Objects.requireNonNull(waiting.get(match));
    Optional<String> text = unwritten.text.get();
    if (text.isPresent()) {
      try {
        write(match.toString(), text.get());
      } catch (Storage.FullException full) {
        // The storage may have room for the match in place of its old text, though not beside it.
        // Another run could write over that name, so the player is still warned.
        if (unwritten.replaces != null) {
          listed().write(unwritten.replaces.toString(), text.get());
        }
        throw full;
      }
      stored.put(match.toString(), match);
    } else {
      matches.remove(match);
    }
    if (unwritten.replaces != null && !unwritten.replaces.equals(match)) {
      delete(unwritten.replaces.toString());
    }
    waiting.remove(match);
  }

  /** Names the match in play, which is never deleted to make room. */
  void spare(String id) {
    spared = id;
  }

  /** Returns how many matches this run has deleted to make room. */
  int givenUp() {
    return givenUp;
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
    Iterator<KeptName> dispensable = null;
    while (true) {
      try {
        listed().write(name, text);
        return;
      } catch (Storage.FullException full) {
        dispensable = dispensable == null ? dispensable().iterator() : dispensable;
        if (!dispensable.hasNext()) {
          throw full;
        }
        delete(dispensable.next().toString());
        givenUp++;
      }
    }
  }

  void delete(String name) throws IOException {
    listed().delete(name);
    matches.remove(stored.remove(name));
  }

  /** Returns the matches that may go to make room, the longest unused first. */
  private List<KeptName> dispensable() throws IOException {
    names();
    Set<String> busy = new HashSet<>(Set.of(spared));
    waiting.keySet().forEach(match -> busy.add(match.id()));
    return stored.values().stream()
        .filter(match -> match.phase() != KeptName.Phase.PLAYING && !busy.contains(match.id()))
        .sorted(KeptMatches.BY_STAMP)
        .toList();
  }

  private Storage listed() throws IOException {
    if (listed == null) {
      listed = storage.names().isPresent() ? storage : new ListedStorage(storage);
    }
    return listed;
  }
}
