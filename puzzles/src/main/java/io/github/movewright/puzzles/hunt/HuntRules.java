package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Settings;
import java.util.List;

/** The settings that matter during play, read and checked once. */
final class HuntRules {
  private static final int LONGEST_NAME = 100;

  record NamedStrategy(String name, Strategy strategy) {}

  final String name;
  final int health;
  final int damage;
  final int points;
  final Visibility sight;
  final int tickRate;
  final int botInterval;
  final int searchCap;

  private final Size wallSize;
  private final Size treasureSize;
  private final Size playerSize;
  private final List<NamedStrategy> strategies;

  HuntRules(Settings settings, HuntKit kit) {
    name = settings.text(HuntOption.NAME.key);
    if (name.isBlank() || name.length() > LONGEST_NAME) {
      throw new IllegalArgumentException(
          "name must have from 1 to " + LONGEST_NAME + " characters, not all of them spaces");
    }
    health = HuntOption.HEALTH.integerIn(settings);
    damage = HuntOption.DAMAGE.integerIn(settings);
    points = HuntOption.POINTS.integerIn(settings);
    sight =
        new Visibility(
            HuntOption.SIGHT.integerIn(settings), settings.flag(HuntOption.LINE_OF_SIGHT.key));
    tickRate = HuntOption.TICK_RATE.integerIn(settings);
    botInterval = HuntOption.BOT_INTERVAL.integerIn(settings);
    searchCap = HuntOption.SEARCH_CAP.integerIn(settings);
    wallSize = HuntOption.WALL_SIZE.sizeIn(settings);
    treasureSize = HuntOption.TREASURE_SIZE.sizeIn(settings);
    playerSize = HuntOption.PLAYER_SIZE.sizeIn(settings);
    strategies = kit.strategiesNamed(settings.text(HuntOption.STRATEGY.key));
  }

  Size sizeOf(ElementKind kind) {
    if (kind.equals(ElementKind.WALL)) {
      return wallSize;
    }
    if (kind.equals(ElementKind.TREASURE)) {
      return treasureSize;
    }
    return kind.isPlayer() ? playerSize : kind.size;
  }

  /** Returns whether a search goes round a kind: it leaves no room, and a meeting won't help. */
  boolean isObstacle(ElementKind kind) {
    return kind.meeting == null && !sizeOf(kind).fitsBeside(playerSize);
  }

  NamedStrategy strategyOf(HuntPlayer bot) {
    return strategies.get((bot.number() - HuntPlayer.HUMAN_NUMBER - 1) % strategies.size());
  }
}
