package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.editor.Workshop;
import io.github.movewright.control.internal.keep.PackProgress;
import io.github.movewright.control.internal.keep.Shelf;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.view.internal.Capitals;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The packs that a session has met, and the result of the level in play. */
public final class Packs {
  private final Shelf shelf;
  private final LevelKeys keys;
  private final Thinking thinking;
  private final Map<Playable, PackPlay> packs = new HashMap<>();
  private @Nullable Playable listed;
  private @Nullable RunningScore<?, ?> tally;

  /** Keeps progress on a shelf, and finds pars by thinking. */
  public Packs(Shelf shelf, LevelKeys keys, Thinking thinking) {
    this.shelf = shelf;
    this.keys = keys;
    this.thinking = thinking;
  }

  /** Returns the list of a pack's levels, which starts on the one in play if that is not 0. */
  Prompt levels(
      Playable pack, int inPlay, String remark, IntPredicate isUnderWay, IntConsumer choose) {
    listed = pack;
    return of(pack).levels(inPlay, remark, isUnderWay, choose);
  }

  /** Works on the par of the level in play, or on all while they are listed. */
  public void findPars(Optional<Play<?, ?>> inPlay, boolean isListed) {
    int level = inPlay.map(Plays::level).orElse(0);
    if (isListed && listed != null) {
      of(listed).findPars(1, listed.levelCount());
    } else if (level > 0) {
      of(inPlay.orElseThrow().playable()).findPars(level, level);
    }
  }

  /** Keeps the result of a level if a move has just won it, and tells the player. */
  public void noteEnding(MatchPlay<?, ?> inPlay) {
    Play<?, ?> level = inPlay.play;
    if (inPlay.takeEnding()
        && (Plays.level(level) > 0 || Workshop.isLooseLevel(level))
        && Puzzles.isWon(level)
        && !level.wasSolutionShown()) {
      inPlay.say(of(level.playable()).record(level, scoreOf(inPlay)));
    }
  }

  /** Returns what a level's moves add up to, and its par and best. Other games have none. */
  public Map<String, String> standing(MatchPlay<?, ?> inPlay) {
    Play<?, ?> level = inPlay.play;
    Map<String, String> figures = new LinkedHashMap<>();
    if (Plays.level(level) > 0 || Workshop.isLooseLevel(level)) {
      figures.put(
          Capitals.first(Plays.rules(level).measure().unit()), Long.toString(scoreOf(inPlay)));
    }
    if (Plays.level(level) > 0) {
      figures.putAll(of(level.playable()).figures(Plays.level(level)));
    } else if (Workshop.isLooseLevel(level)) {
      bestOf(level).ifPresent(best -> figures.put("Best", best.toString()));
    }
    return figures;
  }

  /** Returns the player's best in the level that a match is of. */
  public Optional<Long> bestOf(Play<?, ?> level) {
    return of(level.playable()).progress.best(level);
  }

  private long scoreOf(MatchPlay<?, ?> inPlay) {
    if (tally == null || !tally.play.equals(inPlay.play)) {
      Optional.ofNullable(tally).ifPresent(RunningScore::close);
      tally = new RunningScore<>(inPlay.play);
    }
    return tally.score();
  }

  private PackPlay of(Playable pack) {
    return packs.computeIfAbsent(
        pack, first -> new PackPlay(pack, new PackProgress(shelf, pack, keys), thinking));
  }
}
