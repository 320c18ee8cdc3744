package io.github.movewright.control.internal.keep;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.game.RuleException;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the match in play to the storage as it goes. A run is one window, tab or process. If only
 * the clock has moved and another run has written the match meanwhile, nothing is written, so an
 * idle window wipes nothing. If two runs both play on in one match, the later one's becomes a match
 * of its own, from which Undo leads to the other.
 */
public final class Keeper {
  /** A kept match: the object in memory if that is up to date, or else the stored text. */
  public record Found(String id, String revision, Optional<Play<?, ?>> play, String text) {}

  private static final int MILLIS_BETWEEN = 5000;
  private static final int MOST_MOVES_AT_ONCE = 100;
  private static final int MOVES_A_MILLI = 4;
  private static final int MOST_IN_MEMORY = 8;
  private static final int MOST_NOT_UNDER_WAY = 10;

  private final Shelf shelf;
  private final KeptMatches matches;
  private final Consumer<? super Play<?, ?>> listener;

  // The latest are last. One that could not be stored stays until it has been.
  private final List<Kept> recent = new ArrayList<>();
  private @Nullable Kept inPlay;
  private long sinceKept;
  private String failure = "";
  private int givenUp;

  /** Keeps matches on a shelf, and tells a listener of the one in play each time. */
  public Keeper(Shelf shelf, KeptMatches matches, Consumer<? super Play<?, ?>> listener) {
    this.shelf = shelf;
    this.matches = matches;
    this.listener = listener;
  }

  /** Starts keeping a new match, and returns whether the one that it replaces is under way. */
  public boolean add(Play<?, ?> play) {
    Kept next = new Kept(play, matches.slotOf(play.playable(), Plays.level(play)), newName(), "");
    matches.refresh();
    Kept left = inPlay;
    Optional<ShelfIndex.Entry> before =
        left != null && left.slot.equals(next.slot)
            ? Optional.of(left.entry())
            : shelf.index().in(next.slot).stream().filter(ShelfIndex.Entry::current).findFirst();
    before.ifPresent(entry -> shelf.change(index -> index.withLast(entry.id())));
    enter(next);
    return before.filter(entry -> entry.phase() == ShelfIndex.Phase.UNDER_WAY).isPresent();
  }

  /** Looks a match up. */
  public Found find(String id) throws IOException {
    Optional<Kept> own = recent.stream().filter(kept -> kept.id.equals(id)).findFirst();
    Optional<Shelf.Stored> stored =
        own.filter(kept -> kept.changed).isPresent() ? Optional.empty() : shelf.read(id);
    if (own.isPresent() && stored.stream().allMatch(s -> s.revision().equals(own.get().revision))) {
      own.get().changed |= stored.isEmpty();
      return new Found(id, own.get().revision, Optional.of(own.get().play), "");
    }
    Shelf.Stored text = stored.orElseThrow(() -> new IOException("it has been deleted"));
    return new Found(id, text.revision(), Optional.empty(), text.text());
  }

  /** Goes on with a match that was found. */
  public void resume(Found found, Play<?, ?> play) {
    String slot = matches.slotOf(play.playable(), Plays.level(play));
    enter(
        recent.stream()
            .filter(kept -> kept.play.equals(play))
            .findFirst()
            .orElseGet(() -> new Kept(play, slot, found.id(), found.revision())));
  }

  /** Returns the kept match before the one in play, for a step of -1, or after it, for 1. */
  public Optional<String> beside(int step) {
    return inPlay == null ? Optional.empty() : matches.beside(inPlay.slot, inPlay.id, step);
  }

  /** Notes that the match in play has changed by more than its time. */
  public void touch() {
    if (inPlay != null) {
      inPlay.changed = true;
      inPlay.unsaved = true;
    }
  }

  /** Notes that the player has saved the match in play. */
  public void markSaved() {
    if (inPlay != null) {
      inPlay.unsaved = false;
    }
  }

  /** Lets time pass, and returns whether to keep: after each move if that is cheap, else seldom. */
  public boolean isDue(long millis) {
    sinceKept += millis;
    Kept kept = inPlay;
    if (kept == null || !kept.changed || !failure.isEmpty()) {
      return sinceKept >= MILLIS_BETWEEN;
    }
    // Each keeping writes the whole match, so the longer that is, the longer it rests in between.
    int rest = (kept.play.match().history().size() - MOST_MOVES_AT_ONCE) / MOVES_A_MILLI;
    boolean isCheap = !Plays.isRealTime(kept.play) && sinceKept >= rest;
    return isCheap || Plays.isOver(kept.play) || sinceKept >= MILLIS_BETWEEN;
  }

  /** Writes whatever the storage lacks. A failure becomes the {@link #warning}. */
  public void keep() {
    sinceKept = 0;
    failure = "";
    Kept playing = inPlay;
    if (playing == null) {
      return;
    }
    boolean changed = playing.changed;
    if (playing.revision.isEmpty()) {
      // No other run can have changed a new match, so it is listed even if writing it fails.
      list(playing);
    }
    attempt(() -> store(playing));
    recent.stream()
        .filter(kept -> kept.changed && !kept.equals(playing))
        .forEach(kept -> attempt(() -> store(kept)));
    attempt(shelf::writeIndex);
    if (changed) {
      attempt(() -> listener.accept(playing.play));
    }
    givenUp += shelf.takeGivenUp();
  }

  /** Returns whether all has been stored. */
  public boolean isWhole() {
    return failure.isEmpty();
  }

  /** Returns whether a match is under way that the player has not saved. */
  public boolean hasUnsavedPlay() {
    return recent.stream()
        .anyMatch(kept -> kept.unsaved && kept.phase() == ShelfIndex.Phase.UNDER_WAY);
  }

  /** Returns what the player should know about the storage, which is mostly nothing. */
  public String warning() {
    if (!failure.isEmpty()) {
      return "Your play is not being kept: " + failure + ".";
    }
    return givenUp == 0
        ? ""
        : "The storage is full, so " + counted(givenUp, "finished game") + " had to go.";
  }

  private void enter(Kept next) {
    inPlay = next;
    givenUp = 0;
    shelf.spare(next.id);
    recent.removeIf(kept -> kept.id.equals(next.id));
    recent.add(next);
    recent.subList(0, Math.max(recent.size() - MOST_IN_MEMORY, 0)).removeIf(kept -> !kept.changed);
    matches.refresh();
    list(next);
  }

  private void store(Kept kept) throws IOException {
    Duration time = kept.play.match().timeSpent();
    if (!kept.changed && time.equals(kept.keptTime)) {
      return;
    }
    Shelf.Stored next =
        new Shelf.Stored(kept.changed ? newName() : kept.revision, kept.play.toText());
    boolean written = shelf.write(kept.id, kept.revision, next, kept.changed);
    if (kept.changed) {
      if (!written) {
        branch(kept);
        shelf.write(kept.id, "", next, true);
      }
      boolean isNew = kept.revision.isEmpty();
      kept.revision = next.revision();
      shelf.refresh();
      list(kept);
      if (inPlay != null) {
        list(inPlay);
      }
      if (isNew) {
        thin(kept);
      }
    }
    kept.changed = false;
    kept.keptTime = time;
  }

  /** Leaves a match to the run that has played on in it, and goes on under another id. */
  private void branch(Kept kept) throws IOException {
    String theirs = kept.id;
    shelf.refresh();
    shelf.change(index -> index.withLast(theirs));
    kept.id = newName();
    kept.revision = "";
    list(kept);
    if (kept.equals(inPlay)) {
      shelf.spare(kept.id);
    }
  }

  private void list(Kept kept) {
    ShelfIndex.Entry entry = kept.entry();
    shelf.change(index -> index.with(entry));
  }

  /** Deletes the earliest of a slot's matches that hold no play to go on with. */
  private void thin(Kept latest) throws IOException {
    List<ShelfIndex.Entry> idle =
        shelf.index().in(latest.slot).stream()
            .filter(entry -> !entry.current() && entry.phase() != ShelfIndex.Phase.UNDER_WAY)
            .toList();
    for (ShelfIndex.Entry entry : idle.subList(0, Math.max(idle.size() - MOST_NOT_UNDER_WAY, 0))) {
      shelf.remove(entry.id());
    }
  }

  private static String newName() {
    return TextHash.of(UUID.randomUUID().toString());
  }

  private interface Writing {
    void run() throws IOException;
  }

  private void attempt(Writing writing) {
    try {
      writing.run();
    } catch (IOException | RuntimeException fault) {
      boolean mayTell = !(fault instanceof RuleException);
      failure = mayTell ? ErrorText.of(fault) : "the game's code threw";
    }
  }
}
