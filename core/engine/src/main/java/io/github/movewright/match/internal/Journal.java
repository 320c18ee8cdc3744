package io.github.movewright.match.internal;

import io.github.movewright.replay.ReplayList;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What lies between the moves of a record: notes, and the joints that make neighbours one step of
 * undo. A match of moves alone has an empty journal, which costs it nothing.
 *
 * @param items each stamped with the number of moves that come before it
 * @param done how many of the items lie behind, where a joint counts with what follows it
 */
public record Journal(ReplayList<Journal.Item> items, int done) {
  public static final Journal EMPTY = new Journal(ReplayList.empty(), 0);

  /** A note or a joint. */
  public sealed interface Item {}

  /** Sets the text under a name, or erases it if the text is empty. */
  public record Note(String name, String text) implements Item {}

  /** Makes one step of the move or note before it and the one after it. */
  public record Joint() implements Item {}

  /** Returns the notes as they stand, ordered by name. */
  public Map<String, String> notes() {
    Map<String, String> notes = new TreeMap<>();
    for (Item item : items.first(done).values()) {
      if (item instanceof Note note) {
        notes.put(note.name, note.text);
      }
    }
    notes.values().removeIf(String::isEmpty);
    return Collections.unmodifiableMap(notes);
  }

  /** Returns the text that stands under a name, which may be empty. */
  public String textOf(String name) {
    for (int index = done - 1; index >= 0; index--) {
      if (items.get(index).value() instanceof Note note && note.name.equals(name)) {
        return note.text;
      }
    }
    return "";
  }

  /** Returns how many of the first so many items are notes. */
  public int notesAmong(int count) {
    return (int) items.first(count).values().stream().filter(Note.class::isInstance).count();
  }

  /** Records an item after so many moves, in place of whatever lay ahead. */
  public Journal with(int position, Item item) {
    return new Journal(items.first(done).append(position, item), done + 1);
  }

  /** Forgets whatever lies ahead. */
  public Journal cut() {
    return done == items.size() ? this : new Journal(items.first(done), done);
  }

  /** Forgets what comes after the next move, and any joint to that move. */
  public Journal cutAfter(int position) {
    int kept = at(position).done;
    return kept == items.size() ? this : new Journal(items.first(kept), Math.min(done, kept));
  }

  /** Goes to just before the move that follows so many. */
  public Journal at(int position) {
    return items.isEmpty() ? this : doneUpTo(items.countThrough(position), position);
  }

  /** Goes to just after so many moves. */
  public Journal justAfter(int position) {
    return items.isEmpty() ? this : doneUpTo(items.countThrough(position - 1), position);
  }

  /** Goes to just after so many items, with so many moves played. */
  public Journal doneUpTo(int count, int position) {
    boolean endsInJoint =
        count > 0 && isAt(count - 1, position) && items.get(count - 1).value() instanceof Joint;
    return new Journal(items, endsInJoint ? count - 1 : count);
  }

  /** Returns whether the last thing done, with so many moves played, is a note. */
  public boolean isAfterNote(int position) {
    return done > 0 && items.get(done - 1).time() == position;
  }

  /** Returns whether the next thing to do, with so many moves played, is joined to the last. */
  public boolean isAtJoint(int position) {
    return isAt(done, position) && items.get(done).value() instanceof Joint;
  }

  /** Returns whether the next thing to do, with so many moves played, is a note. */
  public boolean isBeforeNote(int position) {
    return isAt(isAtJoint(position) ? done + 1 : done, position);
  }

  /** Goes past the next note. */
  public Journal afterNote(int position) {
    return new Journal(items, isAtJoint(position) ? done + 2 : done + 1);
  }

  private boolean isAt(int index, int position) {
    return index < items.size() && items.get(index).time() == position;
  }
}
