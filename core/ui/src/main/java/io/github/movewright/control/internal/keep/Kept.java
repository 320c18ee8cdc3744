package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.match.Match;
import java.time.Duration;

/** A match that this run has had in play, and how much of it has been stored. */
final class Kept {
  final Play<?, ?> play;
  final String slot;
  String id;

  /** The revision that was last read or written; empty before the first. */
  String revision;

  /** Whether anything but its clock has changed since it was stored. */
  boolean changed;

  /** Whether the player has played on since they last saved or opened it. */
  boolean unsaved;

  Duration keptTime;

  Kept(Play<?, ?> play, String slot, String id, String revision) {
    this.play = play;
    this.slot = slot;
    this.id = id;
    this.revision = revision;
    changed = revision.isEmpty();
    keptTime = play.match().timeSpent();
  }

  /** Returns its line in the index, as its slot's current match. */
  ShelfIndex.Entry entry() {
    // An address that hides the seed leads here, and so does one that names it.
    String addresses =
        Link.to(play).digest(play.playable()) + Link.withSeedTo(play).digest(play.playable());
    return new ShelfIndex.Entry(slot, id, phase(), addresses, true);
  }

  ShelfIndex.Phase phase() {
    Match<?, ?> match = play.match();
    if (Plays.isOver(play)) {
      return ShelfIndex.Phase.FINISHED;
    }
    boolean ticked = Plays.isRealTime(play) && match.endTime() > 0;
    boolean played = ticked || match.canUndo() || match.canRedo();
    return played || !Tags.CHOICES.of(match).isEmpty()
        ? ShelfIndex.Phase.UNDER_WAY
        : ShelfIndex.Phase.BEGUN;
  }
}
