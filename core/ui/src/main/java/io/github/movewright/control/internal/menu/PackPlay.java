package io.github.movewright.control.internal.menu;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.keep.PackProgress;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.think.SolutionQuestion;
import io.github.movewright.control.internal.think.Thinking;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pack in a session: its list of levels, their pars, and the player's bests. */
final class PackPlay {
  private final Playable pack;
  final PackProgress progress;
  private final Thinking thinking;
  private final Map<Integer, Optional<Long>> pars = new HashMap<>();
  private @Nullable ParSearch<?, ?> search;
  private List<String> names = List.of();
  private String trouble = "";

  PackPlay(Playable pack, PackProgress progress, Thinking thinking) {
    this.pack = pack;
    this.thinking = thinking;
    this.progress = progress;
    for (int index = 0; index < pack.levelCount(); index++) {
      int number = index + 1;
      pack.levels().pars().get(index).ifPresent(par -> setPar(number, par));
    }
    load();
  }

  /** Takes in what other runs have recorded too. */
  private void load() {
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
  Prompt levels(int inPlay, String remark, IntPredicate isUnderWay, IntConsumer choose) {
    load();
    if (names.isEmpty()) {
      names = findNames();
    }
    long solved = numbers().filter(this::isDone).count();
    String text = solved + " of " + pack.levelCount() + " solved." + trouble + remark;
    Prompt prompt = new Prompt(Form.Kind.LEVELS, pack.title(), text);
    for (int number : numbers().toArray()) {
      String name = names.get(number - 1);
      prompt.item(
          new Form.Item(
              "",
              name.isEmpty() ? "Level " + number : number + ". " + name,
              () -> standing(number),
              Optional.of(() -> Previews.of(level(number))),
              isDone(number),
              inPlay == 0 ? !isDone(number) : number == inPlay,
              isUnderWay.test(number)),
          values -> choose.accept(number));
    }
    return prompt;
  }

  /** Where the pack names no level, their games' titles serve, unless those are all the same. */
  private List<String> findNames() {
    List<String> stated = pack.levels().names();
    if (!stated.stream().allMatch(String::isEmpty)) {
      return stated;
    }
    List<String> titles = numbers().mapToObj(number -> Plays.title(level(number))).toList();
    return titles.stream().distinct().count() > 1 ? titles : stated;
  }

  private IntStream numbers() {
    return IntStream.rangeClosed(1, pack.levelCount());
  }

  /** Returns a level's par and the player's best, as far as they are known. */
  Map<String, String> figures(int number) {
    Map<String, String> figures = new LinkedHashMap<>();
    par(number).ifPresent(par -> figures.put("Par", par.toString()));
    progress.best(number).ifPresent(best -> figures.put("Best", best.toString()));
    return figures;
  }

  private String standing(int number) {
    return figures(number).entrySet().stream()
        .map(each -> each.getKey().toLowerCase(Locale.ROOT) + " " + each.getValue())
        .collect(Collectors.joining(", "));
  }

  /** Keeps the result of a level that the player has just solved, and returns it in words. */
  String record(Play<?, ?> level, long score) {
    String words = "Your " + Plays.rules(level).measure().unit() + ": " + score + ".";
    Optional<Long> par = par(Plays.level(level));
    if (par.isPresent()) {
      words += score <= par.get() ? " That makes par!" : " Par is " + par.get() + ".";
    }
    if (progress.best(level).filter(best -> score < best).isPresent()) {
      words += " A new best!";
    }
    try {
      progress.record(level, score);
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

  private Play<?, ?> level(int number) {
    return Play.of(pack, Presets.level(number));
  }

  private void setPar(int number, long par) {
    pars.put(number, Optional.of(par));
    progress.notePar(number, par);
  }

  private Optional<Long> par(int number) {
    return pars.getOrDefault(number, Optional.empty());
  }

  private boolean isDone(int number) {
    return progress.best(number).isPresent();
  }

  private final class ParSearch<S, M> {
    private final int number;
    private final Play<S, M> level;
    private final Thinking.Asker<SolutionQuestion.PlayOut<M>> asker = thinking.asker();
    private boolean open;

    ParSearch(int number, Play<S, M> level) {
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
          .ifPresent(found -> setPar(number, Puzzles.score(level, found.moves())));
      open = asker.isBusy();
      return !open;
    }
  }
}
