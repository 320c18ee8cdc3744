package io.github.movewright.control.internal;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One pack in a session: its list of levels, their pars, and the player's bests. */
final class PackPlay {
  private final Playable pack;
  private final PackProgress progress;
  private final Thinking thinking;
  private final Map<Integer, Optional<Long>> pars = new HashMap<>();
  private final Map<Integer, String> keys = new HashMap<>();
  private @Nullable ParSearch<?, ?> search;
  private String trouble;

  PackPlay(Playable pack, Storage storage, Thinking thinking) {
    this.pack = pack;
    this.thinking = thinking;
    progress = new PackProgress(storage, pack);
    try {
      int damaged = progress.load();
      trouble =
          damaged == 0
              ? ""
              : " Damaged lines of the saved progress were left out: " + damaged + ".";
    } catch (IOException fault) {
      trouble = " The saved progress cannot be read: " + ErrorText.of(fault);
    }
  }

  /** Returns the list of levels, which starts on the one in play or else the first unsolved one. */
  Form levels(int inPlay, IntConsumer choose, Form.Item... buttons) {
    List<ShownMatch<?, ?>> levels = new ArrayList<>();
    for (int number = 1; number <= pack.levelCount(); number++) {
      levels.add(level(number));
    }
    boolean named = levels.stream().map(ShownMatch::title).distinct().count() > 1;
    List<Form.Item> items = new ArrayList<>();
    for (ShownMatch<?, ?> level : levels) {
      int number = items.size() + 1;
      boolean done = best(level).isPresent();
      items.add(
          new Form.Item(
              named ? number + ". " + level.title() : "Level " + number,
              () -> standing(level),
              Optional.of(() -> Previews.of(level)),
              done,
              inPlay == 0 ? !done : number == inPlay,
              values -> choose.accept(number)));
    }
    long solved = items.stream().filter(Form.Item::done).count();
    String text = solved + " of " + pack.levelCount() + " solved." + trouble;
    return Form.of(Form.Kind.LEVELS, pack.title(), text, buttons).withItems(items);
  }

  /** Returns a level's par and the player's best, as far as they are known. */
  String standing(ShownMatch<?, ?> level) {
    List<String> parts = new ArrayList<>();
    par(level).ifPresent(par -> parts.add("par " + par));
    best(level).ifPresent(best -> parts.add("best " + best));
    return String.join(", ", parts);
  }

  /** Keeps the result of a level that the player has just solved, and returns it in words. */
  String record(ShownMatch<?, ?> level, long score) {
    String words = "Your " + level.rules().measure().unit() + ": " + score + ".";
    Optional<Long> par = par(level);
    if (par.isPresent()) {
      words += score <= par.get() ? " That makes par!" : " Par is " + par.get() + ".";
    }
    if (best(level).filter(best -> score < best).isPresent()) {
      words += " A new best!";
    }
    try {
      progress.record(key(level), score);
      trouble = "";
      return words;
    } catch (IOException fault) {
      return words + " Progress was not saved: " + ErrorText.of(fault);
    }
  }

  /** Works on the pars of a range of levels, whenever nothing else is being thought about. */
  void findPars(int first, int last) {
    if (search != null && !search.poll()) {
      return;
    }
    search = null;
    for (int number = first; number <= last && thinking.isIdle(); number++) {
      if (!pars.containsKey(number)) {
        pars.put(number, Optional.empty());
        search = new ParSearch<>(number, level(number));
        return;
      }
    }
  }

  private ShownMatch<?, ?> level(int number) {
    return ShownMatch.of(pack, PackProgress.settingsOf(number));
  }

  private Optional<Long> par(ShownMatch<?, ?> level) {
    return pars.getOrDefault(PackProgress.levelOf(level), Optional.empty());
  }

  private Optional<Long> best(ShownMatch<?, ?> level) {
    return progress.best(key(level));
  }

  private String key(ShownMatch<?, ?> level) {
    return keys.computeIfAbsent(PackProgress.levelOf(level), number -> PackProgress.keyOf(level));
  }

  private final class ParSearch<S, M> {
    private final int number;
    private final ShownMatch<S, M> level;
    private final Thinking.Asker<SolutionQuestion.PlayOut<M>> asker = thinking.asker();
    private boolean open;

    ParSearch(int number, ShownMatch<S, M> level) {
      this.number = number;
      this.level = level;
      open = level.presentation().adviser().isPresent() && Puzzles.isPuzzle(level);
      if (open) {
        asker.ask(new SolutionQuestion<>(level));
      }
    }

    /** Returns whether this search has ended. One that a hint has cut short is made again later. */
    boolean poll() {
      if (open && !asker.isBusy()) {
        pars.remove(number);
        return true;
      }
      // An adviser that throws is not asked again.
      open = false;
      asker
          .answer()
          .filter(found -> found.whyNot().isEmpty())
          .ifPresent(found -> pars.put(number, Optional.of(Puzzles.score(level, found.moves()))));
      open = asker.isBusy();
      return !open;
    }
  }
}
