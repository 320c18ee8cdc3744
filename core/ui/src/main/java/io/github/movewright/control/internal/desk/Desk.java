package io.github.movewright.control.internal.desk;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.Platform;
import io.github.movewright.control.internal.keep.Keeper;
import io.github.movewright.control.internal.keep.KeptMatches;
import io.github.movewright.control.internal.keep.KeptName;
import io.github.movewright.control.internal.keep.PackProgress;
import io.github.movewright.control.internal.keep.Shelf;
import io.github.movewright.control.internal.offer.Daily;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.play.MatchInput;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.play.Stage;
import io.github.movewright.control.internal.play.Undone;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.ReleasedText;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which match is in play, and every way in which another takes its place. */
public final class Desk {
  /** Says which kept match will do, and how to make a new one if there is none. */
  private record Wanted(
      Playable game, int level, Optional<Link> link, boolean evenIfFinished, Settings settings) {}

  private static final String RELEASED = "play";
  private static final String BACK = "Undo brings back the game before.";

  /** What the front end has handed in. */
  public final Platform platform;

  /** Holds all that is kept. */
  public final Shelf shelf;

  /** Finds kept matches. */
  public final KeptMatches kept;

  /** Keeps the match in play. */
  public final Keeper keeper;

  /** Finds games by their ids. */
  public final GameFinder games;

  /** Gets the next match ready. */
  public final Loader loader;

  private final Storage storage;
  private final LevelKeys levels = new LevelKeys();
  private final Map<Playable, PackPlay> packs = new HashMap<>();
  private @Nullable MatchInput<?, ?> input;
  private @Nullable MatchPlay<?, ?> inPlay;
  private String address = "#";
  private int switches;
  private int seenChanges;
  private int refusedAt = -1;

  /** Starts with no match in play. */
  public Desk(Platform platform, Storage storage) {
    this.platform = platform;
    this.storage = storage;
    kept = new KeptMatches(levels);
    shelf = new Shelf(storage, kept);
    keeper = new Keeper(shelf, platform.storage().isPresent(), kept, platform.kept());
    games =
        new GameFinder(
            Stream.concat(platform.gallery().stream(), platform.others().stream()).toList(),
            levels::of);
    loader = new Loader(games, platform);
  }

  /** Returns the match in play, as it is shown. */
  public Optional<MatchPlay<?, ?>> inPlay() {
    return Optional.ofNullable(inPlay);
  }

  Optional<MatchInput<?, ?>> input() {
    return Optional.ofNullable(input);
  }

  /** Returns the match in play. */
  public Optional<Play<?, ?>> play() {
    return inPlay().map(each -> each.play);
  }

  /** Returns how often another match has come into play. */
  public int switches() {
    return switches;
  }

  /** Returns what is known of a pack's levels. */
  public PackPlay pack(Playable pack) {
    return packs.computeIfAbsent(
        pack,
        any -> new PackPlay(pack, new PackProgress(shelf, pack, levels), platform.thinking()));
  }

  /** Keeps the result of a level if a move has just won it, and tells the player. */
  void noteEnding() {
    if (inPlay != null && inPlay.takeEnding() && inPlay.isEarned() && Plays.isLevel(inPlay.play)) {
      inPlay.say(pack(inPlay.play.playable()).record(inPlay.play, inPlay.score()));
    }
  }

  /** Goes on with a game, or with a level counted from 1, or starts it if none is kept. */
  public void open(Playable game, int level, boolean evenIfFinished) {
    if (game.isDaily()) {
      open(new Link(game.id(), dated(game, Settings.empty()), ""), true);
    } else {
      Settings settings = level == 0 ? Presets.first(game) : Presets.level(level);
      resumeOrStart(new Wanted(game, level, Optional.empty(), evenIfFinished, settings), "");
    }
  }

  /**
   * Goes on with the match that began as a link says, or else starts one.
   *
   * @throws IllegalArgumentException if there is no such game, option or level
   */
  public void open(Link link, boolean evenIfFinished) {
    Playable game = games.named(link.id());
    link.settings().requireOnly(game.options().keySet().toArray(new String[0]));
    Settings all = link.settings().orElse(game.defaults());
    if (game.levelCount() > 0 || link.settings().equals(Settings.empty())) {
      open(game, Presets.levelIn(game, all), true);
    } else {
      Settings settings = link.keptId().isPresent() ? Presets.optionsIn(game, all) : all;
      resumeOrStart(new Wanted(game, 0, Optional.of(link), evenIfFinished, settings), "");
    }
  }

  /** Returns the fragment that leads back to the match in play, wherever its replay has got to. */
  public String address() {
    if (inPlay != null && inPlay.replay().isEmpty()) {
      address = addressOf(inPlay.play);
    }
    return address;
  }

  /** Makes a new game. */
  public void start(Playable game, Settings settings) {
    start(game, settings, "");
  }

  private void start(Playable game, Settings settings, String words) {
    loader.make(
        game, dated(game, settings), stage -> takeUp(new MatchPlay<>(stage, platform), words));
  }

  /**
   * Starts the game in play again. One whose cards or dice may have been seen is dealt anew, if it
   * can be.
   */
  public void restart(Play<?, ?> play) {
    Playable game = play.playable();
    if (!Secrets.spoilARestart(play)) {
      loader.stage(Plays.forkAt(play, 0), this::takeUp);
    } else if (Presets.hasSeed(game)) {
      String why = "Restart takes a fresh seed, or you would know what is coming.";
      start(game, Presets.optionsIn(game, play.settings()), why);
    } else {
      String why = "This game has no seed to change, so the same cards and dice come again.";
      loader.stage(Plays.forkAt(play, 0), stage -> takeUp(new MatchPlay<>(stage, platform), why));
    }
  }

  /** Undoes, for a step of -1, or redoes, for 1. Past the match's ends lie other kept matches. */
  public void step(int step) {
    MatchPlay<?, ?> from = inPlay().orElseThrow();
    if (from.replay().isPresent()) {
      from.replay().get().step(step);
      return;
    }
    // A solution that was shown is undone as a whole.
    Match<?, ?> match = from.play.match();
    boolean isSolution =
        keeper.beside(-1).isPresent()
            && match.position() <= Tags.SOLUTION.numberOf(match).orElse(-1);
    if (step < 0 ? !isSolution && undoWithin(from) : from.redo()) {
      return;
    }
    keep();
    shelf.refresh();
    String words = step < 0 ? "This is the game before. Redo returns to the later one." : "";
    keeper
        .beside(step)
        .ifPresentOrElse(
            other -> resume(other, words, why -> from.say("That game cannot be opened: " + why)),
            () -> from.say("There is nothing to " + (step < 0 ? "undo." : "redo.")));
  }

  /** Puts a new match in play, and returns it. */
  public MatchPlay<?, ?> takeUp(Stage<?, ?> stage) {
    return takeUp(new MatchPlay<>(stage, platform), "");
  }

  /** Puts a new match in play with some words, and says so if it covers one that is under way. */
  public MatchPlay<?, ?> takeUp(MatchPlay<?, ?> next, String words) {
    leave();
    Play<?, ?> play = next.play;
    Plays.label(play);
    Tags.LEVEL.set(play.match(), levels.of(play.playable(), Plays.level(play)));
    if (!play.settings().has(Presets.SEED) && Tags.LUCK.numberOf(play.match()).isEmpty()) {
      Tags.LUCK.set(play.match(), platform.seeds().getAsLong() >>> 8);
    }
    enter(next);
    boolean covers = keeper.add(play);
    address = addressOf(play);
    keep();
    // A game against the clock must still say that it waits for the first move.
    String first = words.isEmpty() && Plays.isRealTime(play) ? next.message() : words;
    next.say(covers ? (first + " " + BACK).strip() : words);
    return next;
  }

  /** Takes over the one match that a page of release 1.1 kept, if the storage has one. */
  public void takeOverReleased() {
    Stage<?, ?> stage;
    try {
      stage =
          Stage.caughtUp(ReleasedText.read(storage.read(RELEASED).orElse(""), games)).shownOnce();
    } catch (IOException | RuntimeException noneOfThese) {
      // It stays where it is, for a page that has its game.
      return;
    }
    takeUp(stage);
    try {
      if (keeper.isWhole()) {
        storage.delete(RELEASED);
      }
    } catch (IOException fault) {
      platform.errors().accept(fault);
    }
  }

  /** Lets time pass, and keeps play if that is due. */
  public void pass(long millis) {
    noteChanges();
    if (keeper.isDue(millis)) {
      keep();
    }
  }

  /** Writes what the storage lacks, unless a replay has taken the match away from its place. */
  public void keep() {
    noteChanges();
    if (inPlay != null && inPlay.replay().isEmpty() && canBeShown(inPlay)) {
      keeper.keep();
    }
  }

  /** Keeps the match in play, and stops it and all thinking. */
  public void close() {
    platform.thinking().cancel();
    loader.cancel();
    leave();
    inPlay().ifPresent(MatchPlay::close);
  }

  /** Returns whether Undo stays within a match. A second try leaves one that refuses it. */
  private boolean undoWithin(MatchPlay<?, ?> from) {
    boolean isSecondTry = refusedAt == from.changes();
    Undone undone = from.undo();
    if (undone != Undone.REFUSED) {
      return undone == Undone.STEP;
    }
    // Without the second try, one roll would cut the player off from all their earlier games.
    boolean leadsOn = keeper.beside(-1).isPresent();
    refusedAt = from.changes();
    from.say(
        "That turn cannot be taken back, since it showed what was hidden or left to chance."
            + (leadsOn ? " Undo again brings back the game before." : ""));
    return !(isSecondTry && leadsOn);
  }

  /** Goes on with the latest wanted match that opens, as all runs have left it, or starts one. */
  private void resumeOrStart(Wanted wanted, String words) {
    leave();
    shelf.refresh();
    Consumer<String> tryNext =
        why -> resumeOrStart(wanted, "The last game cannot be opened: " + why);
    kept.latest(wanted.game, wanted.level, wanted.link)
        .filter(match -> wanted.evenIfFinished || match.phase() != KeptName.Phase.OVER)
        .ifPresentOrElse(
            match -> resume(match, words, tryNext),
            () -> start(wanted.game, wanted.settings, words));
  }

  private void resume(KeptName match, String words, Consumer<String> onFailure) {
    Consumer<String> failed =
        why -> {
          kept.passOver(match);
          // The player has no file in which to look a line up.
          onFailure.accept(why.replaceFirst("^line [0-9]+: ", ""));
        };
    Consumer<Stage<?, ?>> then =
        stage -> {
          leave();
          MatchPlay<?, ?> next = new MatchPlay<>(stage, platform);
          next.say(words);
          enter(next);
          keeper.resume(match, next.play);
          address = addressOf(next.play);
          keep();
        };
    Optional<Play<?, ?>> atHand = keeper.atHand(match);
    try {
      if (atHand.isEmpty()) {
        loader.read(keeper.textOf(match), Optional.empty(), reader -> reader, then, failed);
      } else if (!atHand.equals(play())) {
        loader.stage(atHand.get(), then);
      }
    } catch (IOException fault) {
      failed.accept(ErrorText.of(fault));
    }
  }

  /** Brings the match in play to where it stood, and keeps it. */
  public void leave() {
    inPlay().ifPresent(MatchPlay::leaveReplay);
    keep();
  }

  private void enter(MatchPlay<?, ?> next) {
    inPlay().ifPresent(MatchPlay::close);
    inPlay = next;
    input = new MatchInput<>(next);
    seenChanges = 0;
    refusedAt = -1;
    switches++;
  }

  private Settings dated(Playable game, Settings settings) {
    boolean lacksDate = game.isDaily() && !settings.has(Daily.DATE);
    return lacksDate ? settings.with(Daily.DATE, platform.today().get()) : settings;
  }

  // A bookmark of today's puzzle should lead to each day's.
  private String addressOf(Play<?, ?> play) {
    Playable game = play.playable();
    boolean isTodays = game.isDaily() && play.settings().equals(dated(game, Settings.empty()));
    return (isTodays ? new Link(game.id(), Settings.empty(), "") : Link.to(play, keeper.idInPlay()))
        .toString();
  }

  private void noteChanges() {
    if (inPlay != null && inPlay.changes() != seenChanges) {
      seenChanges = inPlay.changes();
      keeper.touch();
    }
  }

  // A state whose looks throw would stop the program at every start.
  private static boolean canBeShown(MatchPlay<?, ?> play) {
    try {
      play.screen();
      return true;
    } catch (RuntimeException looksThrew) {
      return false;
    }
  }
}
