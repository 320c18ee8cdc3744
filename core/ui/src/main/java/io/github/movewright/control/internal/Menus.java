package io.github.movewright.control.internal;

import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The forms that lead to a game: the gallery, New game, its options, and a pack's levels. */
final class Menus {
  private static final int FRESH_SEEDS = 100_000;

  private final Session session;
  private final List<Playable> gallery;
  private final LongSupplier seeds;

  Menus(Session session, List<Playable> gallery, LongSupplier seeds) {
    this.session = session;
    this.gallery = gallery;
    this.seeds = seeds;
  }

  boolean hasGallery() {
    return gallery.size() > 1;
  }

  /** Returns what to show while no game is in play. */
  Form home() {
    return hasGallery() || gallery.get(0).levelCount() == 0 ? gallery() : levels(gallery.get(0));
  }

  /** Returns the settings that a game begins with: its first preset, and a fresh seed. */
  Settings opening(Playable game) {
    return seeded(game, Presets.first(game), Map.of());
  }

  Form gallery() {
    List<Form.Item> items = new ArrayList<>();
    for (Playable game : gallery) {
      items.add(
          new Form.Item(
              game.title(),
              game::summary,
              Optional.of(() -> Previews.of(ShownMatch.of(game, Presets.first(game)))),
              false,
              inPlay(game).isPresent(),
              values -> choose(game)));
    }
    return Form.of(Form.Kind.GALLERY, "Choose a game", "", waysOut(false)).withItems(items);
  }

  Form levels(Playable pack) {
    return session.packs.levels(
        pack,
        inPlay(pack).map(PackProgress::levelOf).orElse(0),
        level -> session.make(pack, PackProgress.settingsOf(level)),
        waysOut(hasGallery()));
  }

  Form newGame(MatchPlay<?, ?> play) {
    Playable game = play.shown.playable();
    Settings options = Presets.optionsIn(game, play.shown.settings());
    Optional<String> inUse = Presets.nameOf(game, options);
    List<Form.Item> items = new ArrayList<>();
    game.presets()
        .forEach(
            (name, preset) ->
                items.add(preset(game, name, preset, inUse.equals(Optional.of(name)))));
    boolean usual = options.orElse(game.defaults()).equals(game.defaults());
    if (inUse.isEmpty()) {
      items.add(preset(game, usual && items.isEmpty() ? "Standard" : "Custom", options, true));
    }
    List<Form.Item> buttons = new ArrayList<>();
    if (game.options().size() > (Presets.hasSeed(game) ? 1 : 0)) {
      buttons.add(
          Form.Item.button("Options...", values -> session.show(options(game, options, values))));
    }
    if (hasGallery()) {
      buttons.add(Form.Item.button("Other games", () -> session.show(gallery())));
    }
    buttons.add(Form.Item.closing("Cancel"));
    String ending = inUse.isPresent() || usual ? "." : ", and its options.";
    String text =
        session
            .address()
            .filter(shown -> Presets.hasSeed(game))
            .map(
                shown ->
                    "To share the game in play, pass on: "
                        + Presets.caption(game, shown.settings())
                        + ending)
            .orElse("");
    return Form.of(Form.Kind.NEW_GAME, "New game", text, buttons.toArray(new Form.Item[0]))
        .withItems(items)
        .withInputs(seedInput(game, Map.of()));
  }

  private Form.Item preset(Playable game, String name, Settings settings, boolean inUse) {
    return new Form.Item(
        name,
        () -> "",
        Optional.empty(),
        false,
        inUse,
        values -> session.make(game, seeded(game, settings, values)));
  }

  private Form options(Playable game, Settings inUse, Map<String, String> typed) {
    Settings values = inUse.orElse(game.defaults());
    List<Form.Input> inputs = new ArrayList<>();
    for (Map.Entry<String, String> option : game.options().entrySet()) {
      String name = option.getKey();
      String value = values.has(name) ? values.text(name) : "";
      List<String> choices = new ArrayList<>(game.choices(name));
      // A command line or a saved game may have given a value that the menu does not list.
      if (!choices.isEmpty() && !choices.contains(value)) {
        choices.add(value);
      }
      if (!name.equals(Presets.SEED)) {
        inputs.add(new Form.Input(name, labelOf(name), option.getValue(), value, choices));
      }
    }
    inputs.addAll(seedInput(game, typed));
    Form.Item start =
        Form.Item.button(
            "Start", given -> session.make(game, seeded(game, settingsOf(given), given)));
    return Form.of(Form.Kind.OPTIONS, "Options", "", start, Form.Item.closing("Cancel"))
        .withInputs(inputs);
  }

  private void choose(Playable game) {
    if (game.levelCount() > 0) {
      session.show(levels(game));
    } else {
      session.make(game, opening(game));
    }
  }

  private Form.Item[] waysOut(boolean toGallery) {
    List<Form.Item> buttons = new ArrayList<>();
    if (toGallery) {
      buttons.add(Form.Item.button("Other games", () -> session.show(gallery())));
    }
    if (session.play().isPresent()) {
      buttons.add(Form.Item.closing("Back to the game"));
    }
    return buttons.toArray(new Form.Item[0]);
  }

  private Optional<ShownMatch<?, ?>> inPlay(Playable game) {
    return session
        .play()
        .<ShownMatch<?, ?>>map(play -> play.shown)
        .filter(shown -> shown.playable().equals(game));
  }

  private List<Form.Input> seedInput(Playable game, Map<String, String> typed) {
    if (!Presets.hasSeed(game)) {
      return List.of();
    }
    return List.of(
        new Form.Input(Presets.SEED, "Seed", "any whole number", seedIn(typed), List.of()));
  }

  private Settings seeded(Playable game, Settings settings, Map<String, String> typed) {
    if (!Presets.hasSeed(game) || settings.has(Presets.SEED)) {
      return settings;
    }
    return settings.with(Presets.SEED, seedIn(typed));
  }

  private String seedIn(Map<String, String> typed) {
    String seed = typed.getOrDefault(Presets.SEED, "").strip();
    return seed.isEmpty()
        ? Integer.toString(Chance.seeded(seeds.getAsLong()).dice().below(FRESH_SEEDS))
        : seed;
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
    return option.substring(0, 1).toUpperCase(Locale.ROOT) + option.substring(1).replace('-', ' ');
  }
}
