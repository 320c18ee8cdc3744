package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.keep.KeptName.Phase;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.match.Match;
import java.time.Duration;
import java.util.Optional;

/** A match that this run has had in play, and how much of it is on the shelf. */
final class Kept {
  final Play<?, ?> play;

  /** The name under which it was last read or listed. */
  KeptName name;

  /** Whether anything but its clock has changed since then. */
  boolean changed;

  /** Whether the player has played on since they last saved or opened it. */
  boolean unsaved;

  Duration keptTime;

  Kept(Play<?, ?> play, KeptName name) {
    this.play = play;
    this.name = name;
    keptTime = play.match().timeSpent();
  }

  boolean wouldBeMissed() {
    return unsaved && phaseOf(play) == Phase.PLAYING;
  }

  Optional<String> text() {
    return Optional.of(play.toText());
  }

  /** Returns the name of a new match, whose place is after all others. */
  static KeptName newName(Play<?, ?> play, String slot, long stamp) {
    return revision(play, slot, KeptName.randomWord().substring(8), stamp, stamp);
  }

  /** Returns a name for a match as it stands, which no other run will choose. */
  static KeptName revision(Play<?, ?> play, String slot, String id, long place, long stamp) {
    // An address that hides the seed leads here, and so does one that names it.
    String addresses = Link.digestsOf(play);
    return new KeptName(slot, id, KeptName.randomWord(), place, stamp, phaseOf(play), addresses);
  }

  static Phase phaseOf(Play<?, ?> play) {
    Match<?, ?> match = play.match();
    if (Plays.isOver(play)) {
      return Phase.OVER;
    }
    boolean ticked = Plays.isRealTime(play) && match.endTime() > 0;
    boolean played = ticked || match.canUndo() || match.canRedo();
    return played || !Tags.CHOICES.of(match).isEmpty() ? Phase.PLAYING : Phase.BEGUN;
  }
}
