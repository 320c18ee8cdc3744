package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.keep.KeptMatches;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.saved.Daily;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.game.Settings;
import io.github.movewright.view.internal.Capitals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The forms that lead to a game: the gallery, New game, its options, and a pack's levels. */
public final class Menus {
  /** What the player can ask for on these forms. */
  public interface Wishes {
    /** Puts up another form. */
    void show(Prompt prompt);

    /** Goes on with a level counted from 1; for 0, with the game, or the list of its levels. */
    void open(Playable game, int level);

    /** Starts a new game, with a fresh seed unless the settings have one. */
    void start(Playable game, Settings settings);
  }

  private final String name;
  private final List<Playable> gallery;
  private final KeptMatches kept;
  private final Packs packs;
  private final Wishes wishes;
  private final BiConsumer<Playable, Prompt> ownLevels;

  /** Offers some games, and takes what adds the player's own levels to a pack's list. */
  public Menus(
      String name,
      List<Playable> gallery,
      KeptMatches kept,
      Packs packs,
      Wishes wishes,
      BiConsumer<Playable, Prompt> ownLevels) {
    this.ownLevels = ownLevels;
    this.name = name;
    this.gallery = gallery;
    this.kept = kept;
    this.packs = packs;
    this.wishes = wishes;
  }

  /** Returns what to show while no game is in play. */
  public Prompt home() {
    return gallery.size() > 1 || gallery.get(0).levelCount() == 0
        ? gallery(Optional.empty())
        : levels(gallery.get(0), Optional.empty());
  }

  /** Returns the cards of all games. */
  public Prompt gallery(Optional<Play<?, ?>> inPlay) {
    kept.refresh();
    Prompt prompt = new Prompt(Form.Kind.GALLERY, name, "Choose a game");
    List<String> groups = gallery.stream().map(Playable::group).distinct().toList();
    for (Playable game :
        gallery.stream()
            .sorted(Comparator.comparingInt(each -> groups.indexOf(each.group())))
            .toList()) {
      Form.Item card =
          new Form.Item(
              game.group(),
              game.title(),
              game::summary,
              Optional.of(() -> Previews.of(Play.of(game, Presets.first(game)))),
              false,
              inPlay.filter(play -> play.playable().equals(game)).isPresent(),
              kept.isUnderWay(game, 0));
      prompt.item(card, values -> wishes.open(game, 0));
    }
    return inPlay.isPresent() ? prompt.closing("Back to the game") : prompt;
  }

  /** Returns the list of a pack's levels. */
  public Prompt levels(Playable pack, Optional<Play<?, ?>> inPlay) {
    kept.refresh();
    int current = inPlay.filter(play -> play.playable().equals(pack)).map(Plays::level).orElse(0);
    Prompt prompt =
        packs.levels(
            pack,
            current,
            kept.remarkOnStranded(pack),
            level -> kept.isUnderWay(pack, level),
            level -> wishes.open(pack, level));
    ownLevels.accept(pack, prompt);
    offerGallery(prompt, inPlay);
    return inPlay.isPresent() ? prompt.closing("Back to the game") : prompt;
  }

  /** Returns the presets and the seed for another game of the kind in play. */
  public Prompt newGame(Play<?, ?> play) {
    Playable game = play.playable();
    if (game.isDaily()) {
      return anotherDay(play);
    }
    Settings options = Presets.optionsIn(game, play.settings());
    Optional<String> inUse = Presets.nameOf(game, options);
    boolean usual = options.orElse(game.defaults()).equals(game.defaults());
    String ending = inUse.isPresent() || usual ? "." : ", and its options.";
    String share =
        Presets.showsSeed(play)
            ? "To share the game in play, pass on: " + Presets.toShare(play) + ending
            : "";
    Prompt prompt = new Prompt(Form.Kind.NEW_GAME, "New game", share);
    game.presets()
        .forEach(
            (name, preset) -> preset(prompt, game, name, preset, inUse.equals(Optional.of(name))));
    if (inUse.isEmpty()) {
      preset(
          prompt, game, usual && game.presets().isEmpty() ? "Standard" : "Custom", options, true);
    }
    offerSeed(prompt, game, Map.of());
    if (game.options().size() > (Presets.hasSeed(game) ? 1 : 0)) {
      prompt.button("Options...", values -> wishes.show(options(game, options, values)));
    }
    offerGallery(prompt, Optional.of(play));
    return prompt.closing("Cancel");
  }

  /** Returns the question that stands in front of a blank screen. */
  public static Prompt handOver(MatchPlay<?, ?> inPlay) {
    String player = "player " + inPlay.handOver.awaited();
    String text = "Only " + player + " may look at the screen now.";
    return new Prompt(Form.Kind.HAND_OVER, "Over to " + player, text)
        .button("I am " + player, inPlay::reveal);
  }

  private Prompt anotherDay(Play<?, ?> play) {
    String help = "such as 2031-12-24; leave it empty for today's";
    Prompt prompt =
        new Prompt(Form.Kind.NEW_GAME, "Another day", "There is a new one tomorrow.")
            .input(new Form.Input(Daily.DATE, "Date", help, "", List.of()))
            .button("Start", values -> wishes.start(play.playable(), settingsOf(values)));
    offerGallery(prompt, Optional.of(play));
    return prompt.closing("Cancel");
  }

  /** Returns the question among moves that share their cells, if the player has come to one. */
  public static Optional<Prompt> whichMove(MatchPlay<?, ?> inPlay) {
    List<Map.Entry<String, Runnable>> options = inPlay.actions.takeOptions();
    if (options.isEmpty()) {
      return Optional.empty();
    }
    Prompt prompt = new Prompt(Form.Kind.QUESTION, "Which move?", "");
    options.forEach(option -> prompt.button(option.getKey(), option.getValue()));
    return Optional.of(prompt.closing("Cancel"));
  }

  private void preset(Prompt prompt, Playable game, String name, Settings preset, boolean inUse) {
    prompt.item(
        new Form.Item("", name, () -> "", Optional.empty(), false, inUse, false),
        values -> wishes.start(game, preset.orElse(settingsOf(values))));
  }

  private Prompt options(Playable game, Settings inUse, Map<String, String> typed) {
    Prompt prompt = new Prompt(Form.Kind.OPTIONS, "Options", "");
    Settings values = inUse.orElse(game.defaults());
    for (Map.Entry<String, String> option : game.options().entrySet()) {
      String name = option.getKey();
      String value = values.has(name) ? values.text(name) : "";
      List<String> choices = new ArrayList<>(game.choiceNames(name));
      value = translated(value, game.choices(name), choices);
      // A command line or a saved game may have given a value that the menu does not list.
      if (!choices.isEmpty() && !choices.contains(value)) {
        choices.add(value);
      }
      if (!name.equals(Presets.SEED)) {
        prompt.input(new Form.Input(name, labelOf(name), option.getValue(), value, choices));
      }
    }
    offerSeed(prompt, game, typed);
    return prompt
        .button("Start", given -> wishes.start(game, optionsOf(game, given)))
        .closing("Cancel");
  }

  private void offerGallery(Prompt prompt, Optional<Play<?, ?>> inPlay) {
    if (gallery.size() > 1) {
      prompt.button("Other games", () -> wishes.show(gallery(inPlay)));
    }
  }

  // The field starts empty, since a fresh seed that was shown would be no secret.
  private static void offerSeed(Prompt prompt, Playable game, Map<String, String> typed) {
    if (Presets.hasSeed(game)) {
      String help = "any whole number; leave it empty for a fresh game";
      String value = typed.getOrDefault(Presets.SEED, "");
      prompt.input(new Form.Input(Presets.SEED, "Seed", help, value, List.of()));
    }
  }

  /**
   * An emptied field means its default, unless that is several words, which may well be left out.
   */
  private static Settings optionsOf(Playable game, Map<String, String> given) {
    Map<String, String> values = new LinkedHashMap<>(given);
    values.replaceAll(
        (name, value) -> translated(value, game.choiceNames(name), game.choices(name)));
    Settings settings = settingsOf(values);
    for (Map.Entry<String, String> usual : game.defaults().asMap().entrySet()) {
      if (!settings.has(usual.getKey()) && usual.getValue().contains(" ")) {
        settings = settings.with(usual.getKey(), "");
      }
    }
    return settings;
  }

  private static String translated(String value, List<String> from, List<String> to) {
    return from.contains(value) ? to.get(from.indexOf(value)) : value;
  }

  private static Settings settingsOf(Map<String, String> values) {
    Settings settings = Settings.empty();
    for (Map.Entry<String, String> value : values.entrySet()) {
      if (!value.getValue().isBlank()) {
        settings = settings.with(value.getKey(), value.getValue().strip());
      }
    }
    return settings;
  }

  private static String labelOf(String option) {
    return Capitals.first(option.replace('-', ' '));
  }
}
