package io.github.movewright.control.internal.desk;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.keep.PackProgress;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.think.MatchQuestion;
import io.github.movewright.control.internal.think.MatchQuestion.Topic;
import io.github.movewright.control.internal.think.Reply;
import io.github.movewright.control.internal.think.Thinking;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What is known of one pack's levels: their names, their pars and the player's bests. */
public final class PackPlay {
  private final Playable pack;
  private final PackProgress progress;
  private final Thinking.Asker<Reply<?>> search;

  // An empty par is one that could not be found.
  private final Map<Integer, Optional<Long>> pars = new HashMap<>();
  private int sought;
  private List<String> names = List.of();

  PackPlay(Playable pack, PackProgress progress, Thinking thinking) {
    this.pack = pack;
    this.progress = progress;
    search = thinking.asker();
    for (int number : numbers().toArray()) {
      pack.levels().pars().get(number - 1).ifPresent(par -> setPar(number, par));
    }
    load();
  }

  /** Takes in what other runs have recorded too, and returns any trouble with that in words. */
  public String load() {
    try {
      int damaged = progress.load();
      return damaged == 0
          ? ""
          : " Damaged lines of the saved progress were left out: " + damaged + ".";
    } catch (IOException fault) {
      return " The saved progress cannot be read: " + ErrorText.of(fault);
    }
  }

  /** Returns the numbers of the levels, from 1. */
  public IntStream numbers() {
    return IntStream.rangeClosed(1, pack.levelCount());
  }

  /** Returns a level at its start. */
  public Play<?, ?> level(int number) {
    return Play.of(pack, Presets.level(number));
  }

  /** Returns a level's label. Where the pack names none, their titles serve if those differ. */
  public String label(int number) {
    if (names.isEmpty()) {
      List<String> stated = pack.levels().names();
      List<String> titles =
          stated.stream().allMatch(String::isEmpty)
              ? numbers().mapToObj(each -> Plays.title(level(each))).toList()
              : stated;
      names = titles.stream().distinct().count() > 1 ? titles : stated;
    }
    String name = names.get(number - 1);
    return name.isEmpty() ? "Level " + number : number + ". " + name;
  }

  /** Returns whether a level has been solved. */
  public boolean isDone(int number) {
    return progress.best(number).isPresent();
  }

  /** Returns the player's best in the level that a match is of, which may be their own. */
  public Optional<Long> bestOf(Play<?, ?> level) {
    return progress.best(level);
  }

  /** Returns the par and the player's best, as far as they are known, in the level of a match. */
  public Map<String, String> figures(Play<?, ?> level) {
    return figures(par(Plays.level(level)), progress.best(level));
  }

  /** Returns a level's par and best as one line. */
  public String detail(int number) {
    return Plays.inOneLine(figures(par(number), progress.best(number)));
  }

  /** Works on the pars of a range of levels. A search that a hint cuts short is made again. */
  public void findPars(int first, int last) {
    if (search.isAnswered()) {
      // An adviser that throws is not asked again.
      pars.put(sought, Optional.empty());
      String digits = search.answer().orElseThrow().words();
      if (!digits.isEmpty()) {
        setPar(sought, Long.parseLong(digits));
      }
    }
    for (int number = first; number <= last && search.isFree(); number++) {
      if (pars.putIfAbsent(number, Optional.empty()) == null) {
        Play<?, ?> level = level(number);
        if (level.presentation().adviser().isPresent() && Puzzles.isPuzzle(level)) {
          search.ask(new MatchQuestion<>(Topic.PAR, level));
          sought = number;
          pars.remove(number);
        }
        return;
      }
    }
  }

  /** Keeps the result of a level that the player has just solved, and returns it in words. */
  String record(Play<?, ?> level, long score) {
    String words = "Your " + Plays.rules(level).measure().unit() + ": " + score + ".";
    Optional<Long> par = par(Plays.level(level));
    if (par.isPresent()) {
      words += score <= par.get() ? " That makes par!" : " Par is " + par.get() + ".";
    }
    if (bestOf(level).filter(best -> score < best).isPresent()) {
      words += " A new best!";
    }
    try {
      progress.record(level, score);
      return words;
    } catch (IOException fault) {
      return words + " Progress was not saved: " + ErrorText.of(fault);
    }
  }

  private static Map<String, String> figures(Optional<Long> par, Optional<Long> best) {
    Map<String, String> figures = new LinkedHashMap<>();
    par.ifPresent(known -> figures.put("Par", known.toString()));
    best.ifPresent(known -> figures.put("Best", known.toString()));
    return figures;
  }

  private Optional<Long> par(int number) {
    return pars.getOrDefault(number, Optional.empty());
  }

  private void setPar(int number, long par) {
    pars.put(number, Optional.of(par));
    progress.notePar(number, par);
  }
}
