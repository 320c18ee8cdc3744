package io.github.movewright.control.internal.keep;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.keep.KeptName.Phase;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.game.RuleException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the match in play to the storage as it goes. A run is one window, tab or process. If only
 * the clock has moved and another run has written the match meanwhile, nothing is written, so an
 * idle window wipes nothing. If two runs both play on in one match, the later one's becomes a match
 * of its own, from which Undo leads to the other.
 */
public final class Keeper {
  private static final int MILLIS_BETWEEN = 5000;
  private static final int MOST_MOVES_AT_ONCE = 100;
  private static final int MOVES_A_MILLI = 4;
  private static final int MOST_IN_MEMORY = 8;

  private final Shelf shelf;
  private final boolean lasts;
  private final KeptMatches matches;
  private final Consumer<? super Play<?, ?>> listener;

  // These need not be played again to be opened. The latest are last.
  private final List<Kept> recent = new ArrayList<>();
  private @Nullable Kept inPlay;
  private long sinceKept;
  private boolean isUntold;
  private String failure = "";
  // How many matches had been deleted for room at the last frame, and how many of those the player
  // has been warned of. That warning ends when another match comes into play.
  private int givenUpAtFrame;
  private int givenUpAndTold;

  /**
   * Keeps matches on a shelf, and tells a listener of the one in play each time.
   *
   * @param lasts whether what is on the shelf outlasts this run
   */
  public Keeper(
      Shelf shelf, boolean lasts, KeptMatches matches, Consumer<? super Play<?, ?>> listener) {
    this.lasts = lasts;
    this.shelf = shelf;
    this.matches = matches;
    this.listener = listener;
  }

  /** Starts keeping a new match, and returns whether the one that it replaces is under way. */
  public boolean add(Play<?, ?> play) {
    leave();
    String slot = matches.slotOf(play.playable(), Plays.level(play));
    Optional<KeptName> before =
        inPlay != null && inPlay.name.slot().equals(slot)
            ? matches.asListed(inPlay.name)
            : matches.lastInPlay(slot);
    before.ifPresent(this::moveToEnd);
    Kept next = new Kept(play, Kept.newName(play, slot, matches.nextStamp()));
    shelf.put(next.name, next::text, null);
    enter(next);
    isUntold = true;
    return before.filter(match -> match.phase() == Phase.PLAYING).isPresent();
  }

  /** Returns a kept match as an object, if this run has its latest revision in memory. */
  public Optional<Play<?, ?>> atHand(KeptName match) {
    return recent.stream()
        .filter(kept -> kept.name.revision().equals(match.revision()))
        .findFirst()
        .map(kept -> kept.play);
  }

  /** Returns the saved form of a kept match. */
  public String textOf(KeptName match) throws IOException {
    KeptName now = Objects.requireNonNullElse(matches.sameRevision(match), match);
    return shelf.textOf(now).get().orElseThrow(() -> new IOException("it has been deleted"));
  }

  /** Goes on with a kept match, which its game or level then opens with. */
  public void resume(KeptName name, Play<?, ?> play) {
    leave();
    enter(
        recent.stream()
            .filter(kept -> kept.play.equals(play))
            .findFirst()
            .orElseGet(() -> new Kept(play, name)));
    Optional<KeptName> now = matches.asListed(name);
    if (now.isPresent() && !now.equals(matches.lastInPlay(name.slot()))) {
      rename(now.get(), now.get().place());
    }
  }

  /** Returns the kept match before the one in play, for a step of -1, or after it, for 1. */
  public Optional<KeptName> beside(int step) {
    return inPlay == null ? Optional.empty() : matches.beside(inPlay.name, step);
  }

  /** Returns the id under which the match in play is kept, or an empty text if there is none. */
  public String idInPlay() {
    return inPlay == null ? "" : inPlay.name.id();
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
    givenUpAtFrame = shelf.givenUp();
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
    isUntold |= playing.changed;
    attempt(() -> shelf.sign(playing.name.slot()));
    attempt(() -> list(playing));
    shelf.waiting().forEach(match -> attempt(() -> shelf.flush(match)));
    if (isUntold) {
      isUntold = false;
      attempt(() -> listener.accept(playing.play));
    }
  }

  /** Returns whether all has been stored. */
  public boolean isWhole() {
    return failure.isEmpty() && shelf.waiting().isEmpty();
  }

  /** Returns whether a match is under way that may be lost when this run ends. */
  public boolean hasPlayAtStake() {
    return !(lasts && isWhole()) && recent.stream().anyMatch(Kept::wouldBeMissed);
  }

  /** Returns whether the match in play is under way, and has moved on since it was last saved. */
  public boolean isUnsaved() {
    return inPlay != null && inPlay.wouldBeMissed();
  }

  /** Returns what the player should know about the storage, which is mostly nothing. */
  public String warning() {
    if (!failure.isEmpty()) {
      return "Your play is not being kept: " + failure + ".";
    }
    int givenUp = shelf.givenUp() - givenUpAndTold;
    return givenUp == 0
        ? ""
        : "The storage is full, so " + counted(givenUp, "finished game") + " had to go.";
  }

  private void leave() {
    shelf.refresh();
    Optional.ofNullable(inPlay).ifPresent(left -> attempt(() -> list(left)));
  }

  private void enter(Kept next) {
    inPlay = next;
    givenUpAndTold = givenUpAtFrame;
    shelf.spare(next.name.id());
    recent.remove(next);
    recent.add(next);
    // Older matches leave the memory, unless they are stored nowhere else: Exit must ask about
    // those.
    recent
        .subList(0, Math.max(recent.size() - MOST_IN_MEMORY, 0))
        .removeIf(kept -> !kept.wouldBeMissed() || (lasts && !shelf.waiting().contains(kept.name)));
  }

  /**
   * Hands the shelf a match as it stands, under a new revision if more than its time has changed.
   */
  private void list(Kept kept) {
    KeptName last = kept.name;
    List<KeptName> others = matches.rivalsOf(last);
    KeptName own = matches.sameRevision(last);
    Duration time = kept.play.match().timeSpent();
    if (kept.changed) {
      // If another run has played on in this match, that version stays, and ours becomes a new
      // match.
      others.forEach(this::moveToEnd);
      long place = (own == null ? last : own).place();
      kept.name =
          others.isEmpty()
              ? Kept.revision(kept.play, last.slot(), last.id(), place, matches.nextStamp())
              : Kept.newName(kept.play, last.slot(), matches.nextStamp());
      shelf.spare(kept.name.id());
      shelf.put(kept.name, kept::text, own);
    } else if (own != null && !time.equals(kept.keptTime)) {
      shelf.put(own, kept::text, own);
    }
    kept.changed = false;
    kept.keptTime = time;
  }

  /** Makes a match the last in its slot, so that Undo leads to it from the next new one. */
  private void moveToEnd(KeptName match) {
    if (!matches.isLast(match)) {
      rename(match, matches.nextStamp());
    }
  }

  private void rename(KeptName match, long place) {
    shelf.put(match.at(place, matches.nextStamp()), shelf.textOf(match), match);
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
