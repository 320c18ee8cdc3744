package io.github.movewright.control.internal;

import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.game.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The packs that a session has met, and the result of the level in play. */
final class Packs {
  private final Storage storage;
  private final Thinking thinking;
  private final Map<Playable, PackPlay> packs = new HashMap<>();
  private @Nullable Playable listed;
  private @Nullable MatchPlay<?, ?> scored;
  private int scoredChanges;
  private long score;

  Packs(Storage storage, Thinking thinking) {
    this.storage = storage;
    this.thinking = thinking;
  }

  /** Returns the list of a pack's levels, which starts on the one in play if that is not 0. */
  Form levels(Playable pack, int inPlay, IntConsumer choose, Form.Item... buttons) {
    listed = pack;
    return of(pack).levels(inPlay, choose, buttons);
  }

  /** Works on the par of the level in play, or on all while they are listed. */
  void findPars(Optional<MatchPlay<?, ?>> play, boolean isListed) {
    if (isListed && listed != null) {
      of(listed).findPars(1, listed.levelCount());
    } else if (play.isPresent() && play.get().shown.playable().levelCount() > 0) {
      int level = PackProgress.levelOf(play.get().shown);
      of(play.get().shown.playable()).findPars(level, level);
    }
  }

  /** Counts the moves of a level after each change, and keeps the result if they solve it. */
  void noteResult(MatchPlay<?, ?> play) {
    ShownMatch<?, ?> level = play.shown;
    if (level.playable().levelCount() == 0
        || (play.equals(scored) && scoredChanges == play.changes())) {
      return;
    }
    scored = play;
    scoredChanges = play.changes();
    score = Puzzles.score(level);
    Status status = level.match().status();
    boolean won =
        status.isSolved()
            || status.winners().stream()
                .anyMatch(player -> !level.presentation().isComputer(player));
    if (won && play.saves.unsaved && play.adviser.solvedUpTo() < 0) {
      play.say(of(level.playable()).record(level, score));
      // What matters of a level is kept now, so Exit need not ask.
      play.saves.unsaved = false;
    }
  }

  String caption(MatchPlay<?, ?> play) {
    ShownMatch<?, ?> level = play.shown;
    String standing = of(level.playable()).standing(level);
    return ("Level " + PackProgress.levelOf(level) + " of " + level.playable().levelCount())
        + (": " + level.rules().measure().unit() + " " + (play.equals(scored) ? score : 0))
        + (standing.isEmpty() ? "" : ", " + standing);
  }

  private PackPlay of(Playable pack) {
    return packs.computeIfAbsent(pack, first -> new PackPlay(pack, storage, thinking));
  }
}
