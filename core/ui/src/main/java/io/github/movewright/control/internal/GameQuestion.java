package io.github.movewright.control.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;

/** Makes a game, which takes a search if its start is generated. */
final class GameQuestion extends Question<ShownMatch<?, ?>> {
  static final String KIND = "game";

  private final Playable playable;
  private final Settings settings;
  private final GameFinder games;

  GameQuestion(Playable playable, Settings settings, GameFinder games) {
    this.playable = playable;
    this.settings = settings;
    this.games = games;
  }

  @Override
  ShownMatch<?, ?> compute() {
    return ShownMatch.of(playable, settings);
  }

  @Override
  void writeQuestion(TextFields text) {
    text.add(KIND).add(playable.id()).addSettings(settings);
  }

  @Override
  void writeAnswer(ShownMatch<?, ?> made, TextFields text) {
    MatchText.writeGame(made, text);
  }

  @Override
  ShownMatch<?, ?> readAnswer(TextFields text) {
    return MatchText.readGame(playable, settings, text, games);
  }
}
