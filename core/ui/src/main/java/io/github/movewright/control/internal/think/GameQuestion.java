package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.Settings;

/** Makes a game, which takes a search if its start is generated. */
public final class GameQuestion extends Question<Play<?, ?>> {
  static final String TOPIC = "GAME";

  private final Playable playable;
  private final Settings settings;
  private final long fresh;
  private final GameFinder games;

  /** Asks for a game, whose seed comes from a fresh number if the settings leave it open. */
  public GameQuestion(Playable playable, Settings settings, long fresh, GameFinder games) {
    this.playable = playable;
    this.settings = settings;
    this.fresh = fresh;
    this.games = games;
  }

  @Override
  Play<?, ?> compute() {
    return Play.seeded(playable, settings, fresh);
  }

  // A level, or a game without options, has no start to generate.
  @Override
  boolean isQuick() {
    return playable.levelCount() > 0 || playable.options().isEmpty();
  }

  @Override
  void writeQuestion(TextFields text) {
    text.add(TOPIC).add(playable.id()).addSettings(settings).add(fresh);
  }

  @Override
  void writeAnswer(Play<?, ?> made, TextFields text) {
    SentPlay.write(made, text);
  }

  @Override
  Play<?, ?> readAnswer(TextFields text) {
    return SentPlay.read(text, games).orElseGet(this::compute);
  }
}
