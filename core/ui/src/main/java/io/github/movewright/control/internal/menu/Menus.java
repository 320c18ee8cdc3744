package io.github.movewright.control.internal.menu;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.desk.Front;
import io.github.movewright.control.internal.desk.PackPlay;
import io.github.movewright.control.internal.desk.Prompt;
import io.github.movewright.control.internal.offer.Daily;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.Capitals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ways to a game: an address, the gallery, a pack's levels, New game and its options. */
public final class Menus {
  private final Desk desk;
  private final Front front;
  private final EditorForms editor;
  private final List<Playable> gallery;
  private @Nullable Playable listed;

  /** Leads to games on a desk, and lists the player's own levels with a pack's. */
  public Menus(Desk desk, Front front, EditorForms editor) {
    this.desk = desk;
    this.front = front;
    this.editor = editor;
    gallery = desk.platform.gallery();
  }

  /**
   * Shows what a link names, or else the one game where it stood.
   *
   * @param mayThrow whether to pass on what making that one game throws
   */
  public void begin(String fragment, boolean mayThrow) {
    desk.takeOverReleased();
    if (fragment.length() > 1) {
      front.guard(() -> follow(fragment));
    } else if (mayThrow) {
      openLoneGame();
      desk.loader.proceed();
      front.guard(() -> {});
    } else {
      front.guard(this::openLoneGame);
    }
  }

  /** Puts up the gallery or the one pack's levels, if there is nothing else to show. */
  public void goHomeIfIdle() {
    if (desk.inPlay().isEmpty() && !desk.loader.isBusy() && front.form().isEmpty()) {
      front.show(gallery.size() > 1 || isAlone() ? gallery() : levels(gallery.get(0)));
    }
  }

  /** Goes to what the fragment of an address names. */
  public void follow(String fragment) {
    Consumer<String> refuse =
        why -> {
          openLoneGame();
          front.say("This link leads to no game: " + why + ".");
        };
    try {
      Link link = Link.parse(fragment);
      if (link.id().isEmpty() && gallery.size() > 1) {
        front.show(gallery());
      } else if (link.id().isEmpty()) {
        openLoneGame();
      } else if (link.saved().isEmpty()) {
        desk.open(link, true);
      } else {
        desk.loader.read(link.saved(), Optional.empty(), any -> any, desk::takeUp, refuse);
      }
    } catch (IllegalArgumentException fault) {
      refuse.accept(ErrorText.of(fault));
    }
  }

  /** Goes on with a game, starts it, or lists a pack's levels. */
  public void open(Playable game) {
    if (game.levelCount() > 0) {
      front.show(levels(game));
    } else {
      desk.open(game, 0, false);
    }
  }

  /** Works on the par of the level in play, or on all while they are listed. */
  public void findPars() {
    int level = desk.play().map(Plays::level).orElse(0);
    if (listed != null && front.shows(Form.Kind.LEVELS)) {
      desk.pack(listed).findPars(1, listed.levelCount());
    } else if (level > 0) {
      desk.pack(desk.play().orElseThrow().playable()).findPars(level, level);
    }
  }

  /** Returns the cards of all games. */
  public Prompt gallery() {
    desk.shelf.refresh();
    Prompt prompt = new Prompt(Form.Kind.GALLERY, desk.platform.name(), "Choose a game");
    for (String group : gallery.stream().map(Playable::group).distinct().toList()) {
      for (Playable game : gallery.stream().filter(each -> each.group().equals(group)).toList()) {
        Optional<Supplier<Screen>> preview =
            Optional.of(() -> Previews.of(Play.of(game, Presets.first(game))));
        boolean isCurrent = inPlay(game).isPresent();
        boolean isUnderWay = desk.kept.isUnderWay(game, 0);
        prompt.item(
            new Form.Item(
                group, game.title(), game::summary, preview, false, isCurrent, isUnderWay),
            values -> open(game));
      }
    }
    return desk.play().isPresent() ? prompt.closing("Back to the game") : prompt;
  }

  /**
   * Returns the levels of a pack, or of an editor's, from the one in play or the first unsolved.
   */
  public Prompt levels(Playable game) {
    Optional<Workshop> shop = desk.games.workshopOf(game);
    Playable pack = shop.map(each -> each.pack).orElse(game);
    listed = pack;
    desk.shelf.refresh();
    PackPlay known = desk.pack(pack);
    String trouble = known.load() + desk.kept.remarkOnStranded(pack);
    String solved = known.numbers().filter(known::isDone).count() + " of " + pack.levelCount();
    Prompt prompt = new Prompt(Form.Kind.LEVELS, pack.title(), solved + " solved." + trouble);
    for (int number : known.numbers().toArray()) {
      prompt.item(
          new Form.Item(
              "",
              known.label(number),
              () -> known.detail(number),
              Optional.of(() -> Previews.of(known.level(number))),
              known.isDone(number),
              inPlay(pack).map(play -> Plays.level(play) == number).orElse(!known.isDone(number)),
              desk.kept.isUnderWay(pack, number)),
          values -> desk.open(pack, number, false));
    }
    shop.ifPresent(each -> editor.addOwnLevels(each, prompt));
    offerGallery(prompt);
    return desk.play().isPresent() ? prompt.closing("Back to the game") : prompt;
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
    String share = toShare(play).map(words -> words + ending).orElse("");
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
      prompt.button("Options...", values -> front.show(options(game, options, values)));
    }
    offerGallery(prompt);
    return prompt.closing("Cancel");
  }

  /** Says what leads a friend to the same game, if it has a seed that may be told. */
  private static Optional<String> toShare(Play<?, ?> play) {
    if (!play.settings().has(Presets.SEED) || !Plays.isByOptions(play) || Secrets.hideSeed(play)) {
      return Optional.empty();
    }
    String preset = Plays.caption(play).isEmpty() ? "" : Plays.caption(play) + ", ";
    String seed = play.settings().text(Presets.SEED);
    return Optional.of("To share the game in play, pass on: " + preset + "seed " + seed);
  }

  private boolean isAlone() {
    return gallery.size() == 1 && gallery.get(0).levelCount() == 0;
  }

  private void openLoneGame() {
    if (isAlone() && desk.inPlay().isEmpty()) {
      desk.open(gallery.get(0), 0, true);
    }
  }

  private Optional<Play<?, ?>> inPlay(Playable game) {
    return desk.play().filter(play -> play.playable().equals(game));
  }

  private Prompt anotherDay(Play<?, ?> play) {
    String help = "such as 2031-12-24; leave it empty for today's";
    Prompt prompt =
        new Prompt(Form.Kind.NEW_GAME, "Another day", "There is a new one tomorrow.")
            .input(Daily.DATE, "Date", help, "")
            .button("Start", values -> desk.start(play.playable(), settingsOf(values)));
    offerGallery(prompt);
    return prompt.closing("Cancel");
  }

  private void preset(Prompt prompt, Playable game, String name, Settings preset, boolean inUse) {
    prompt.item(
        new Form.Item("", name, () -> "", Optional.empty(), false, inUse, false),
        values -> desk.start(game, preset.orElse(settingsOf(values))));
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
        String label = Capitals.first(name.replace('-', ' '));
        prompt.input(name, label, option.getValue(), value, choices.toArray(new String[0]));
      }
    }
    offerSeed(prompt, game, typed);
    return prompt
        .button("Start", given -> desk.start(game, optionsOf(game, given)))
        .closing("Cancel");
  }

  private void offerGallery(Prompt prompt) {
    if (gallery.size() > 1) {
      prompt.button("Other games", () -> front.show(gallery()));
    }
  }

  // The field starts empty, since a fresh seed that was shown would be no secret.
  private static void offerSeed(Prompt prompt, Playable game, Map<String, String> typed) {
    if (Presets.hasSeed(game)) {
      String help = "any whole number; leave it empty for a fresh game";
      String value = typed.getOrDefault(Presets.SEED, "");
      prompt.input(Presets.SEED, "Seed", help, value);
    }
  }

  /**
   * Returns the settings in a form's fields. An emptied field takes its default, unless that is a
   * list of words, where the player more likely means an empty list.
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
}
