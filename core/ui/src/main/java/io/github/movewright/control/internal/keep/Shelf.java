package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Matches in a storage that other runs may share: one text for each, and an index of them all. A
 * text begins with a comment that names its revision, and only a run that has read that revision
 * may replace it.
 */
public final class Shelf {
  /** A match in its saved form. */
  record Stored(String revision, String text) {}

  private static final String INDEX = "matches.index";
  private static final String HEAD = "# revision ";

  private final Storage storage;

  // Changes wait here while the storage fails, and are made to whatever it holds by then.
  private final List<UnaryOperator<ShelfIndex>> waiting = new ArrayList<>();
  private ShelfIndex index = ShelfIndex.EMPTY;

  // The index is read at each keeping, and is nearly always as this run left it.
  private String seenText = "";
  private ShelfIndex seen = ShelfIndex.EMPTY;
  private String spared = "";
  private int givenUp;

  /** Uses a storage. */
  public Shelf(Storage storage) {
    this.storage = storage;
  }

  /** Returns the index as it was last seen, with this run's changes. */
  ShelfIndex index() {
    return index;
  }

  /** Takes in what other runs have done to the index. */
  void refresh() throws IOException {
    index = changed(storage.read(INDEX).orElse(""));
  }

  void change(UnaryOperator<ShelfIndex> change) {
    ShelfIndex next = change.apply(index);
    if (!next.entries().equals(index.entries())) {
      waiting.add(change);
      index = next;
    }
  }

  void writeIndex() throws IOException {
    if (!waiting.isEmpty()) {
      update(
          INDEX,
          text -> {
            seen = changed(text);
            seenText = seen.toString();
            return seenText;
          });
      waiting.clear();
    }
  }

  Optional<Stored> read(String id) throws IOException {
    return storage
        .read(nameOf(id))
        .filter(text -> !text.isBlank())
        .map(text -> new Stored(revisionOf(text), text));
  }

  /**
   * Stores a match, and returns false if another run has changed it since a revision.
   *
   * @param revives whether to store it also if it has been deleted
   */
  boolean write(String id, String since, Stored next, boolean revives) throws IOException {
    String whole = HEAD + next.revision + "\n" + next.text;
    boolean[] written = new boolean[1];
    update(
        nameOf(id),
        text -> {
          written[0] = text.isBlank() ? revives : revisionOf(text).equals(since);
          return written[0] ? whole : text;
        });
    return written[0];
  }

  void remove(String id) throws IOException {
    storage.delete(nameOf(id));
    change(before -> before.without(id));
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

  /** Changes any text. While there is no room, it deletes matches that are not under way. */
  void update(String name, UnaryOperator<String> change) throws IOException {
    while (true) {
      try {
        storage.update(name, change);
        return;
      } catch (Storage.FullException full) {
        refresh();
        remove(
            index.entries().stream()
                .filter(entry -> entry.phase() != ShelfIndex.Phase.UNDER_WAY)
                .map(ShelfIndex.Entry::id)
                .filter(id -> !id.equals(spared))
                .findFirst()
                .orElseThrow(() -> full));
        givenUp++;
      }
    }
  }

  /** Returns any text, which is empty if there is none. */
  String text(String name) throws IOException {
    return storage.read(name).orElse("");
  }

  private ShelfIndex changed(String text) {
    if (!text.equals(seenText)) {
      seen = ShelfIndex.parse(text);
      seenText = text;
    }
    ShelfIndex result = seen;
    for (UnaryOperator<ShelfIndex> change : waiting) {
      result = change.apply(result);
    }
    return result;
  }

  private static String revisionOf(String text) {
    int end = text.indexOf('\n');
    return text.startsWith(HEAD) && end >= 0 ? text.substring(HEAD.length(), end).strip() : "";
  }

  private static String nameOf(String id) {
    return id + ".match";
  }
}
